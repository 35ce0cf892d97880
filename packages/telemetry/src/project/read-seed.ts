import { ConfigError, type Eval, parseWith, shownPath } from '#core';
import { BadQuery } from '../query/fragment.ts';
import { loadSeed, seedPath } from '../scenario/load-seed.ts';
import type { Seeded } from '../scenario/scenario.ts';
import { seededStateSchema, type WorkspaceState } from '../workspace/workspace.ts';

export function seedFile(evaluation: Eval): string {
  return shownPath(seedPath(evaluation));
}

/** An eval's seed, with what it puts in the project checked. */
export async function readSeed(evaluation: Eval, seed: number): Promise<Seeded & { state: WorkspaceState }> {
  const seeded = await loadSeed(evaluation, seed);
  const where = `${seedFile(evaluation)}: state`;
  try {
    return { ...seeded, state: parseWith(seededStateSchema, seeded.state ?? {}, where) };
  } catch (error) {
    throw error instanceof BadQuery ? new ConfigError(`${where}: ${error.message}`) : error;
  }
}
