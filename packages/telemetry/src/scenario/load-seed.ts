import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError, createRandom, type Eval, importUserModule, messageOf, parseWith, shownPath } from '#core';
import { type Scenario, type Seeded, scenarioSchema } from './scenario.ts';

// Every trial of a seed gets the same objects, so that its scenario is compiled once.
const loaded = new Map<string, Seeded>();
const MAX_LOADED = 64;

export const seedPath = ({ dir }: Pick<Eval, 'dir'>): string => join(dir ?? '', 'remote', 'seed.ts');

/** Runs an eval's `remote/seed.ts` for one seed. Throws a `ConfigError` if the file, or what it returns, is wrong. */
export async function loadSeed(evaluation: Pick<Eval, 'id' | 'dir' | 'source'>, seed: number): Promise<Seeded> {
  const path = seedPath(evaluation);
  if (evaluation.dir === null || !existsSync(path)) {
    throw new ConfigError(`${shownPath(evaluation.source)}: a telemetry eval needs remote/seed.ts; add one beside it`);
  }
  const key = JSON.stringify([path, evaluation.id, seed]);
  const seeded = loaded.get(key) ?? (await runSeed(path, evaluation.id, seed));
  if (loaded.size >= MAX_LOADED) loaded.clear();
  loaded.set(key, seeded);
  return seeded;
}

async function runSeed(path: string, id: string, seed: number): Promise<Seeded> {
  const file = shownPath(path);
  const { default: make } = await importUserModule(path);
  if (typeof make !== 'function') {
    throw new ConfigError(`${file}: has no default export; write export default defineSeed((random) => ({ … }))`);
  }
  let seeded: Seeded;
  try {
    seeded = make(createRandom(seed, id));
  } catch (error) {
    throw new ConfigError(`${file}: threw on seed ${seed}: ${messageOf(error)}; mend the file`);
  }
  const checked = (scenario: Scenario, field: string): Scenario => {
    parseWith(scenarioSchema, scenario, `${file}: ${field}`);
    return { salt: `${id}/${field}`, ...scenario };
  };
  return {
    ...seeded,
    scenario: checked(seeded?.scenario, 'scenario'),
    holdOut: seeded.holdOut && checked(seeded.holdOut, 'holdOut'),
  };
}
