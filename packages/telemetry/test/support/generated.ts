import { join } from 'node:path';
import { tempDir } from '../../../../test/support/temp-dir.ts';
import { compile } from '../../src/generate/compile.ts';
import { buildSnapshot } from '../../src/snapshot/build.ts';
import { startEngine } from '../../src/snapshot/engine-process.ts';
import { attachStatements } from '../../src/snapshot/layout.ts';

export const VARIANT = { seed: 7, volumeFactor: 1, anchorTime: '2026-03-01T00:10:00.000Z' };

/** SQL for a scenario's minute. */
export const at = (minute) => `fromUnixTimestamp64Milli(${Date.parse(VARIANT.anchorTime) + minute * 60_000})`;

/** Builds a scenario outside the cache, and attaches it to an engine of its own. */
export async function generated(scenario, { lanes, change = (plan) => plan, ...variant } = {}) {
  const folder = tempDir();
  const { tables } = await buildSnapshot(change(compile(scenario, { ...VARIANT, ...variant })), folder.path, { lanes });
  const engine = await startEngine(folder.path);
  const dir = join(folder.path, 'tables');
  for (const sql of attachStatements(dir)) await engine.run(sql);
  await engine.run('SET output_format_json_quote_64bit_integers = 0');
  return {
    dir,
    marksDir: join(folder.path, 'marks'),
    tables,
    rows: engine.rows,
    /** The first value of the first row. */
    value: async (sql) => Object.values((await engine.rows(sql))[0])[0],
    async [Symbol.asyncDispose]() {
      await engine[Symbol.asyncDispose]();
      folder[Symbol.dispose]();
    },
  };
}

/** A query for one number that changes if any value in any row of a table does. */
export const checksumOf = (table) => `SELECT toString(sum(cityHash64(toString(tuple(*))))) AS sum FROM ${table}`;
