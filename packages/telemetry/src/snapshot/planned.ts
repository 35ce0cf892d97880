import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fingerprint } from '#core';
import type { DataVariant } from '../generate/compilation.ts';
import { compile } from '../generate/compile.ts';
import type { Plan } from '../generate/plan.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { TABLE_NAMES } from '../schema.ts';
import { attachStatements, writableTable } from './layout.ts';

// Another engine may hash, round or store differently.
const require = createRequire(import.meta.url);
const ENGINE: unknown = require(join(dirname(require.resolve('chdb')), 'package.json')).version;

const fingerprints = new WeakMap<Scenario, Map<string, string>>();

/**
 * A hash of the very SQL that makes the rows and tables. The seed, volume and anchor are in that SQL, so stored data
 * can never be taken for another variant's, and a change to the generator needs no version number.
 */
export function planned(scenario: Scenario, variant: DataVariant): { id: string; plan(): Plan } {
  let compiled: Plan | undefined;
  const plan = (): Plan => {
    compiled ??= compile(scenario, variant);
    return compiled;
  };
  const known = fingerprints.get(scenario) ?? new Map<string, string>();
  const key = JSON.stringify([variant.seed, variant.volumeFactor, variant.anchorTime]);
  const id =
    known.get(key) ??
    fingerprint([plan(), TABLE_NAMES.map((table) => writableTable(table, '', plan())), attachStatements(''), ENGINE]);
  fingerprints.set(scenario, known.set(key, id));
  return { id, plan };
}
