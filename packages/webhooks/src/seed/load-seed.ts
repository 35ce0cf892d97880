import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError, type Eval, importUserModule, readJson, shownPath } from '#core';
import { millisecondsOf } from '../duration.ts';
import { applySeedFile } from './apply-seed-file.ts';
import type { Seed } from './define-seed.ts';
import { seedFileSchema } from './seed-file.ts';

const HISTORY_MS = millisecondsOf({ days: 30 });

export interface SeedPlan {
  /** The file, for error messages. */
  source: string;
  /** How long before the agent starts the project is created. */
  historyMs: number;
  run: Seed;
}

/** Reads an eval's `remote/seed.ts` or `remote/seed.json`. With neither, the project starts empty. */
export async function loadSeed({ dir, source }: Eval): Promise<SeedPlan> {
  const [script, data] = ['seed.ts', 'seed.json']
    .map((name) => dir && join(dir, 'remote', name))
    .map((path) => (path && existsSync(path) ? path : undefined));
  if (script && data) throw new ConfigError(`${shownPath(script)}: seed.json is beside it; keep one of the two`);
  if (data) {
    const file = await readJson(data, seedFileSchema);
    return { source: shownPath(data), historyMs: 0, run: (seed) => applySeedFile(file, seed) };
  }
  if (!script) return { source, historyMs: 0, run: async () => null };
  const { default: run } = await importUserModule(script);
  if (typeof run !== 'function') {
    throw new ConfigError(
      `${shownPath(script)}: exports no seed; write \`export default defineSeed(async (seed) => …)\``,
    );
  }
  return { source: shownPath(script), historyMs: HISTORY_MS, run: (seed) => run(seed) };
}
