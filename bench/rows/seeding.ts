import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quote } from '../../packages/telemetry/src/generate/sql.ts';
import {
  COUNT_ROWS,
  defaultLanes,
  openLanes,
  type RowCounts,
  totalRows,
} from '../../packages/telemetry/src/snapshot/build.ts';
import { type EngineProcess, startEngine } from '../../packages/telemetry/src/snapshot/engine-process.ts';
import { hyperdxTables } from '../../packages/telemetry/src/snapshot/hyperdx-layout.ts';
import { hyperdxRollups } from '../../packages/telemetry/src/snapshot/hyperdx-rollups.ts';
import { attachStatements } from '../../packages/telemetry/src/snapshot/layout.ts';
import { loadHyperdx } from '../../packages/telemetry/src/snapshot/load-hyperdx.ts';
import { type Benchmark, type BenchRow, repeat } from '../row.ts';
import { type Load, planAt, rateOf, seedStory } from '../seed-story.ts';

const BATCH_ROWS = 10_000;
/** All the rows would be 20 GB of JSON, and four minutes a repeat. The baseline's cost is per batch, so its rate carries over. */
const BASELINE_SHARE = 0.1;
const LAYOUT = { textIndexes: true };

/** Seeds `error-root-cause` three ways. Our times include compiling and starting the engine, and the baseline's do not. */
const seeding: Benchmark = async ({ quick }) => {
  const [volume, repeats] = quick ? [0.25, 1] : [1, 3];
  const scratch = await mkdtemp(join(tmpdir(), 'drillbench-bench-'));
  const snapshot = join(scratch, 'snapshot');
  try {
    const snapshots = await repeat(repeats, async () => {
      await rm(snapshot, { recursive: true, force: true });
      return seedStory(volume, snapshot);
    });
    const batches = await serialise(snapshot, scratch);
    const baselines = await repeat(repeats, () =>
      inEngine(scratch, async (engine) => {
        for (const sql of [...hyperdxTables(LAYOUT), ...hyperdxRollups()]) await engine.run(sql);
        const start = performance.now();
        for (const file of (await readdir(batches)).sort()) {
          await engine.run(
            `INSERT INTO ${file.split('.')[0]} FROM INFILE ${quote(join(batches, file))} FORMAT JSONEachRow`,
          );
        }
        return performance.now() - start;
      }),
    );
    const stacks = await repeat(repeats, () => {
      const start = performance.now();
      return inEngine(scratch, async (engine) => {
        await loadHyperdx(planAt(volume), await openLanes(engine, defaultLanes()), LAYOUT);
        return performance.now() - start;
      });
    });
    if (new Set([...snapshots, ...stacks].map(({ rows }) => rows)).size > 1)
      throw new Error('the loads differ in their rows');
    if (baselines.some(({ rows }) => Math.abs(rows / (snapshots[0]?.rows ?? 0) - BASELINE_SHARE) > 0.001))
      throw new Error('the baseline did not load its share of the rows');
    return [
      row('Seeding, default layout', snapshots, baselines, 15, 2),
      row("Seeding, HyperDX's layout with rollups", stacks, baselines, 5),
    ];
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
};

/** Writes the snapshot's first rows as JSONEachRow files, in time order, as a seeder that builds rows itself would send them. */
async function serialise(snapshot: string, scratch: string): Promise<string> {
  const batches = join(scratch, 'batches');
  await mkdir(batches);
  await using engine = await startEngine(scratch);
  for (const sql of attachStatements(join(snapshot, 'tables'))) await engine.run(sql);
  for (const table of ['otel_traces', 'otel_logs']) {
    await engine.run(`INSERT INTO FUNCTION file(${quote(join(batches, `${table}.{_partition_id}.json`))}, JSONEachRow)
      PARTITION BY leftPad(toString(intDiv(rowNumberInAllBlocks(), ${BATCH_ROWS})), 6, '0') SELECT * FROM ${table}
      WHERE Timestamp < (SELECT quantileExact(${BASELINE_SHARE})(Timestamp) FROM ${table}) ORDER BY Timestamp`);
  }
  return batches;
}

async function inEngine(scratch: string, load: (engine: EngineProcess) => Promise<number>): Promise<Load> {
  await using engine = await startEngine(scratch);
  const ms = await load(engine);
  const [tables] = await engine.rows<RowCounts>(COUNT_ROWS);
  return { rows: tables ? totalRows(tables) : 0, ms, peakMemoryMb: engine.peakMemoryMb };
}

function row(name: string, loads: Load[], baselines: Load[], times: number, maxGb?: number): BenchRow {
  const [{ rate: ours, peakMemoryMb }, { rate: baseline }] = [rateOf(loads), rateOf(baselines)];
  return {
    name,
    ours,
    baseline,
    unit: 'rows/s',
    ratio: ours / baseline,
    target: `at least ${times}×${maxGb ? `, under ${maxGb} GB` : ''}`,
    met: ours >= times * baseline && peakMemoryMb < (maxGb ?? Infinity) * 1024,
    peakMemoryMb,
  };
}

export default seeding;
