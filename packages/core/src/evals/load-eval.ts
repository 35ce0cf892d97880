import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Provider } from '../contracts/provider.ts';
import type { AdoptionCheck, Scorer } from '../contracts/scorer.ts';
import { allOrProblems, ConfigError } from '../errors.ts';
import { parseWith } from '../formats/parse-with.ts';
import { shownPath } from '../formats/read-text.ts';
import { fingerprint, fingerprintFolder } from '../host/fingerprint.ts';
import { importUserModule } from '../host/modules.ts';
import { resolveRelative } from '../host/resolve-relative.ts';
import type { Eval } from './eval.ts';

/** An eval with its scorer imported. */
export interface LoadedEval extends Eval {
  scorer: Scorer | null;
  adoption: AdoptionCheck[];
  /** `eval` covers all that the agent meets, and `scorer` all that grades it. */
  hashes: { eval: string; scorer: string };
}

const exportsSchema = z.object({
  adoption: z
    .array(
      z.strictObject({
        name: z.string(),
        mentions: z.array(z.string()).min(1),
        alsoMatches: z.instanceof(RegExp).optional(),
        weight: z.number().positive().optional(),
      }),
    )
    .default([]),
});

const isScorer = (value: unknown): value is Scorer => typeof value === 'function';

export async function importScorer(path: string | null): Promise<Pick<LoadedEval, 'scorer' | 'adoption'>> {
  if (path === null) return { scorer: null, adoption: [] };
  const exported = await importUserModule(path);
  if (!isScorer(exported.default)) {
    throw new ConfigError(
      `${shownPath(path)}: has no default export that is a function; add \`export default async (ctx) => ({ checks })\``,
    );
  }
  return { scorer: exported.default, ...parseWith(exportsSchema, { adoption: exported.adoption }, shownPath(path)) };
}

/** The text of a module and of each file that it reaches by relative imports. */
function sourcesOf(path: string | null, seen = new Set<string>()): string[] {
  if (path === null || seen.has(path) || !existsSync(path)) return [];
  seen.add(path);
  const text = new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n');
  const imported = [...text.matchAll(/(?:from|import)\s*\(?\s*['"](\.[^'"\n]*)['"]/g)].map(([, specifier = '']) =>
    resolveRelative(path, specifier),
  );
  return [text, ...imported.flatMap((file) => sourcesOf(file, seen))];
}

async function hashesOf(
  { dir, prompt, metadata, scorerPath }: Eval,
  provider: Provider,
): Promise<LoadedEval['hashes']> {
  const folders =
    dir === null ? [] : await Promise.all(['remote', 'local'].map((name) => fingerprintFolder(join(dir, name))));
  const seed = sourcesOf(dir && join(dir, 'remote', 'seed.ts'));
  const cli = metadata.cliVersion && provider.sandboxToolsAt ? [metadata.cliVersion] : [];
  return {
    eval: fingerprint([prompt, metadata.provider, provider.version, metadata.skills, folders, seed, ...cli]),
    scorer: fingerprint([sourcesOf(scorerPath), metadata.criteria, provider.version]),
  };
}

/** Imports an eval's scorer and has its provider check its seed, reporting the faults of both. */
export async function loadEval(evaluation: Eval, provider: Provider): Promise<LoadedEval> {
  const scoring = importScorer(evaluation.scorerPath);
  await allOrProblems<unknown>([scoring, provider.check?.(evaluation) ?? Promise.resolve()]);
  return { ...evaluation, ...(await scoring), hashes: await hashesOf(evaluation, provider) };
}
