import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { MARK_COLUMNS } from '../generate/marks.ts';
import { type Lane, PLAN_SETTINGS, type Plan, runPlan } from '../generate/plan.ts';
import { quote, settingsOf } from '../generate/sql.ts';
import { TABLE_NAMES, type TableName } from '../schema.ts';
import { type EngineProcess, startEngine } from './engine-process.ts';
import { writableTable } from './layout.ts';

/** Each lane holds a chunk in memory, so more would break the 2 GB bound. */
const MAX_LANES = 3;

export type RowCounts = Record<TableName, number>;

/** A query whose one row has each table's row count. */
export const COUNT_ROWS = `SELECT ${TABLE_NAMES.map((table) => `(SELECT toFloat64(count()) FROM ${table}) AS ${table}`)}`;

export const totalRows = (tables: RowCounts): number => Object.values(tables).reduce((sum, rows) => sum + rows, 0);

export const defaultLanes = (): number => Math.min(MAX_LANES, availableParallelism());

/** Sessions of an engine, set up to run a plan. */
export async function openLanes(engine: EngineProcess, count: number): Promise<[Lane, ...Lane[]]> {
  const open = async (lane: number): Promise<Lane> => {
    await engine.run(`SET ${settingsOf(PLAN_SETTINGS)}`, { lane });
    return (sql) => engine.run(sql, { lane });
  };
  const lanes: [Lane, ...Lane[]] = [await open(0)];
  while (lanes.length < count) lanes.push(await open(lanes.length));
  return lanes;
}

/** Generates a plan's tables in `<folder>/tables`, and the marks of its stories in `<folder>/marks`. */
export async function buildSnapshot(
  plan: Plan,
  folder: string,
  options: { lanes?: number; signal?: AbortSignal } = {},
): Promise<{ tables: RowCounts; peakMemoryMb: number }> {
  await using engine = await startEngine(folder, options.signal);
  await mkdir(join(folder, 'marks'));
  for (const table of TABLE_NAMES) {
    await mkdir(join(folder, 'tables', table), { recursive: true });
    await engine.run(writableTable(table, join(folder, 'tables'), plan));
  }
  // Parts stay as written: a merge would cost as much again, and killing the engine could leave half of one.
  await engine.run('SYSTEM STOP MERGES');
  const lanes = await openLanes(engine, options.lanes ?? defaultLanes());
  await runPlan(plan, lanes, (query, chunk) => {
    const file = quote(join(folder, 'marks', `${chunk}.native`));
    return `INSERT INTO FUNCTION file(${file}, Native, ${quote(MARK_COLUMNS)}) ${query}`;
  });
  const [tables] = await engine.rows<RowCounts>(COUNT_ROWS);
  if (!tables) throw new Error('the telemetry engine did not count the rows that it wrote');
  return { tables, peakMemoryMb: engine.peakMemoryMb };
}
