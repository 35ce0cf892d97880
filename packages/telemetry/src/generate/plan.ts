/** Stands in a chunk's statements for the number of the lane that runs them, so that lanes have their own tables. */
export const LANE = '$lane';
/** Stands in a chunk's statements for the chunk's number. */
export const CHUNK = '$chunk';
/** Stands in a chunk's statements for the plan's `blockRows`. */
export const BLOCK = '$block';

export const talliesOf = (table: string): string => `scratch_tallies_${table}`;

/** A scenario as SQL. It fills the telemetry tables of the current database, using tables there named `scratch_…`. */
export interface Plan {
  setup: string[];
  /** Run once by each lane. */
  laneSetup: string[];
  /** Run for each chunk of the time line, by any lane, in any order. */
  chunk: string[];
  chunks: number;
  /** The most spans or log lines to render at once. Each such block becomes one part of its table. */
  blockRows: number;
  /**
   * For a layout with rollups, to run after each chunk. They add to `talliesOf(table)` one row for all the `rows` of a
   * quarter of an hour that are alike in resource, scope and the columns of few values.
   */
  tallies: string[];
  /** Whether any span has links. Empty ones cost a twentieth of a span's time to write. */
  links: boolean;
  /** A query for the rows of the chunk just made that belong to a story. */
  marks: string | null;
  finish: string[];
}

/** One connection that runs one statement at a time. */
export type Lane = (sql: string) => Promise<unknown>;

/** Lanes give the parallelism, so each statement has one thread. */
export const PLAN_SETTINGS = {
  max_threads: 1,
  max_insert_threads: 1,
  max_block_size: 65_536,
  // Each block is written as it is. Gathering blocks would copy every value once more.
  min_insert_block_size_rows: 0,
  min_insert_block_size_bytes: 0,
  // A rollup's rows are narrow, and come a few at a time.
  min_insert_block_size_rows_for_materialized_views: 2 ** 20,
  // The views have summed them already.
  optimize_on_insert: 0,
  // These keep to the steps that `inTableOrder` describes.
  query_plan_join_swap_table: 'false',
  query_plan_optimize_join_order_limit: 0,
  query_plan_lift_up_array_join: 0,
  max_joined_block_size_rows: 2 ** 22,
  max_joined_block_size_bytes: 0,
  min_joined_block_size_rows: 0,
  min_joined_block_size_bytes: 0,
  enable_join_runtime_filters: 0,
  // Listing the matches once is far cheaper than walking their chains again for each column.
  join_output_by_rowlist_perkey_rows_threshold: 2 ** 31,
  // Compiling to machine code takes longer than any one chunk gains from it.
  compile_expressions: 0,
  compile_aggregate_expressions: 0,
  compile_sort_description: 0,
  join_algorithm: 'hash',
  join_use_nulls: 0,
  short_circuit_function_evaluation: 'disable',
  input_format_parallel_parsing: 0,
  async_insert: 0,
  insert_deduplicate: 0,
  max_query_size: 16 * 2 ** 20,
} as const;

/** Runs a plan. `keepMarks` turns a chunk's marks query into a statement that stores them. */
export async function runPlan(
  plan: Plan,
  lanes: [Lane, ...Lane[]],
  keepMarks?: (query: string, chunk: number) => string,
): Promise<void> {
  for (const sql of plan.setup) await lanes[0](sql);
  let next = 0;
  const work = async (run: Lane, lane: number): Promise<void> => {
    try {
      for (const sql of plan.laneSetup) await run(sql.replaceAll(LANE, String(lane)));
      for (let chunk = next++; chunk < plan.chunks; chunk = next++) {
        const marks = keepMarks && plan.marks ? [keepMarks(plan.marks, chunk)] : [];
        for (const sql of [...plan.chunk, ...marks]) {
          await run(
            sql
              .replaceAll(`_${LANE}`, `_${lane}`)
              .replaceAll(`= ${CHUNK}`, `= ${chunk}`)
              .replaceAll(`= ${BLOCK}`, `= ${plan.blockRows}`),
          );
        }
      }
    } catch (error) {
      next = plan.chunks;
      throw error;
    }
  };
  // Every lane is waited for, so that nothing is still writing when the caller cleans up after a failure.
  for (const outcome of await Promise.allSettled(lanes.slice(0, plan.chunks).map(work))) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
  for (const sql of plan.finish) await lanes[0](sql);
}
