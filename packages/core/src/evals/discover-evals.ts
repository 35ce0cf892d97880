import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { allOrProblems, ConfigError } from '../errors.ts';
import { readFrontmatter } from '../formats/read-frontmatter.ts';
import { shownPath } from '../formats/read-text.ts';
import { listModules } from '../host/list-modules.ts';
import type { Eval } from './eval.ts';
import { type ProviderProducts, parseMetadata } from './frontmatter.ts';

/** The folders of `evals/`. One whose name starts with `_` or `.` holds shared code, and is no eval. */
export function evalDirs(evalsDir: string): string[] {
  return (existsSync(evalsDir) ? readdirSync(evalsDir) : [])
    .filter((name) => !/^[._]|^node_modules$/.test(name))
    .sort()
    .map((name) => join(evalsDir, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
}

/** Reads every eval's prompt and frontmatter. It runs none of their code. */
export function discoverEvals(evalsDir: string, providers: ProviderProducts): Promise<Eval[]> {
  return allOrProblems(evalDirs(evalsDir).map((dir) => readEval(dir, providers)));
}

export async function readEval(dir: string, providers: ProviderProducts): Promise<Eval> {
  const names = readdirSync(dir);
  // In any letter case, so that an eval that works on a Mac also works on Linux.
  const find = (wanted: string): string | null => {
    const name =
      names.find((name) => name === wanted) ?? names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    return name === undefined ? null : join(dir, name);
  };
  const promptPath = find('PROMPT.md') ?? join(dir, 'PROMPT.md');
  const source = shownPath(promptPath);
  const { data, body } = await readFrontmatter(promptPath);
  const metadata = parseMetadata(data, source, providers);
  if (body === '') throw new ConfigError(`${source}: the prompt is empty; write the task below the frontmatter`);
  const scorerPath = find('EVAL.ts');
  if (scorerPath === null && metadata.criteria.length === 0) {
    throw new ConfigError(`${shownPath(join(dir, 'EVAL.ts'))}: no such file; add a scorer, or criteria to PROMPT.md`);
  }
  const solutionPath = find('SOLUTION.ts');
  return {
    id: basename(dir),
    dir,
    source,
    prompt: body,
    metadata,
    scorerPath,
    solution: solutionPath === null ? null : { name: 'solution', path: solutionPath },
    wrong: listModules(join(dir, 'wrong')),
    alternatives: listModules(join(dir, 'alternatives')),
  };
}
