import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { z } from 'zod';
import { ConfigError, messageOf } from '../errors.ts';
import { shownPath } from '../formats/read-text.ts';
import { cacheDir } from './cache-dir.ts';
import { fingerprint } from './fingerprint.ts';
import { writeAtomic } from './write-atomic.ts';

/** How users' modules are read. */
export interface ModuleLoader {
  import(path: string): Promise<Record<string, unknown>>;
  /** A hash of all the code that the module can run, ours included. Undefined if anything else could affect it. */
  version(path: string): Promise<string | undefined>;
}

let loader: ModuleLoader = { import: (path) => import(pathToFileURL(path).href), version: async () => undefined };

export function setModuleLoader(chosen: ModuleLoader): void {
  loader = chosen;
}

/** The path of one of our own modules, which is a `.ts` file in a clone and a `.js` file once installed. */
export function modulePath(importMetaUrl: string, relativeWithoutExtension: string): string {
  return fileURLToPath(new URL(relativeWithoutExtension + extname(importMetaUrl), importMetaUrl));
}

/** Imports a module that a user wrote, such as a scorer, seed or experiment. */
export async function importUserModule(path: string): Promise<Record<string, unknown>> {
  try {
    return await loader.import(path);
  } catch (error) {
    const causes =
      error instanceof ConfigError ? error.problems : [`failed on import: ${messageOf(error)}; mend the file`];
    throw new ConfigError(causes.map((cause) => `${shownPath(path)}: ${cause}`));
  }
}

/** Answers a question about a user's module once for each version of its code. A failure is never kept. */
export async function remembered<T>(
  { module, question, answer }: { module: string; question: string; answer: z.ZodType<T> },
  work: () => Promise<T>,
): Promise<T> {
  const version = await loader.version(module);
  if (version === undefined) return work();
  const file = cacheDir('modules', `answer-${fingerprint([version, question])}.json`);
  try {
    return answer.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    const found = await work();
    // A cache that cannot be written costs only time.
    await writeAtomic(file, JSON.stringify(found)).catch(() => {});
    return found;
  }
}
