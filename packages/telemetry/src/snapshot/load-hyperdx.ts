import { messageOf } from '#core';
import { type Lane, type Plan, runPlan } from '../generate/plan.ts';
import { settingsOf } from '../generate/sql.ts';
import { hyperdxTables } from './hyperdx-layout.ts';
import { rollupsAroundPlan, SIGNALS, valuesOf } from './hyperdx-rollups.ts';
import { UNMERGED_PARTS } from './layout.ts';

// A merge rebuilds every index of its rows. During a load it would do so again and again, on the cores that the load needs.
const NO_MERGES = { ...UNMERGED_PARTS, max_bytes_to_merge_at_max_space_in_pool: 0 };
/** Building the indexes takes about 3 KB for each row of a block. */
const MOST_INDEXED_ROWS = 2 ** 16;

/** Makes HyperDX's tables and fills them. The engine starts to merge their parts once all the rows are in. */
export async function loadHyperdx(
  plan: Plan,
  lanes: [Lane, ...Lane[]],
  layout: { textIndexes: boolean },
): Promise<void> {
  const [run] = lanes;
  const alter = async (change: string): Promise<void> => {
    for (const table of SIGNALS.flatMap((signal) => [signal, valuesOf(signal)])) {
      await run(`ALTER TABLE ${table} ${change}`).catch((error: unknown) => {
        // A user who may fill tables but not alter them gets the same rows, more slowly.
        if (!/Not enough privileges/.test(messageOf(error))) throw error;
      });
    }
  };
  const rollups = rollupsAroundPlan();
  for (const sql of [...hyperdxTables(layout), ...rollups.before]) await run(sql);
  await alter(`MODIFY SETTING ${settingsOf(NO_MERGES)}`);
  const blockRows = Math.min(plan.blockRows, MOST_INDEXED_ROWS);
  await runPlan({ ...plan, blockRows, chunk: [...plan.chunk, ...plan.tallies] }, lanes);
  for (const sql of rollups.after) await run(sql);
  await alter(`RESET SETTING ${Object.keys(NO_MERGES)}`);
}
