import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '#core';
import seed from '../../evals/error-root-cause/remote/seed.ts';
import { compile } from '../../packages/telemetry/src/generate/compile.ts';
import { runPlan } from '../../packages/telemetry/src/generate/plan.ts';
import { quote } from '../../packages/telemetry/src/generate/sql.ts';
import {
  buildSnapshot,
  COUNT_ROWS,
  defaultLanes,
  openLanes,
  type RowCounts,
  totalRows,
} from '../../packages/telemetry/src/snapshot/build.ts';
import { type EngineProcess, startEngine } from '../../packages/telemetry/src/snapshot/engine-process.ts';
import { hyperdxRollups, hyperdxTables } from '../../packages/telemetry/src/snapshot/hyperdx-layout.ts';
import { attachStatements } from '../../packages/telemetry/src/snapshot/layout.ts';
import type { Benchmark, BenchRow } from '../row.ts';

const BATCH_ROWS = 10_000;

interface Load {
  rows: number;
  ms: number;
  peakMemoryMb: number;
}

/** Seeds `error-root-cause` three ways. Our times include compiling and starting the engine, and the baseline's do not. */
const seeding: Benchmark = async ({ quick }) => {
  const { scenario } = seed(createRandom(42));
  const plan = () =>
    compile(scenario, { seed: 42, volumeFactor: quick ? 0.03 : 0.1, anchorTime: '2026-01-15T12:00:00Z' });
  const scratch = await mkdtemp(join(tmpdir(), 'drillbench-bench-'));
  try {
    let start = performance.now();
    const { tables, peakMemoryMb } = await buildSnapshot(plan(), join(scratch, 'snapshot'));
    const snapshot = { rows: totalRows(tables), ms: performance.now() - start, peakMemoryMb };

    const batches = await serialise(scratch);
    const baseline = await intoHyperdx(scratch, async (engine) => {
      const began = performance.now();
      for (const file of (await readdir(batches)).sort()) {
        await engine.run(
          `INSERT INTO ${file.split('.')[0]} FROM INFILE ${quote(join(batches, file))} FORMAT JSONEachRow`,
        );
      }
      return performance.now() - began;
    });

    start = performance.now();
    const hyperdx = await intoHyperdx(scratch, async (engine) => {
      await runPlan(plan(), await openLanes(engine, defaultLanes()));
      return performance.now() - start;
    });
    if (baseline.rows !== snapshot.rows || hyperdx.rows !== snapshot.rows)
      throw new Error('the three loads differ in their rows');
    return [
      row('Seeding, default layout', snapshot, baseline, 15, 2),
      row("Seeding, HyperDX's layout with rollups", hyperdx, baseline, 5),
    ];
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
};

/** Writes the snapshot's rows as JSONEachRow files, in time order, as a seeder that builds rows itself would send them. */
async function serialise(scratch: string): Promise<string> {
  const batches = join(scratch, 'batches');
  await mkdir(batches);
  await using engine = await startEngine(scratch);
  for (const sql of attachStatements(join(scratch, 'snapshot', 'tables'))) await engine.run(sql);
  for (const table of ['otel_traces', 'otel_logs']) {
    await engine.run(`INSERT INTO FUNCTION file(${quote(join(batches, `${table}.{_partition_id}.json`))}, JSONEachRow)
      PARTITION BY leftPad(toString(intDiv(rowNumberInAllBlocks(), ${BATCH_ROWS})), 6, '0') SELECT * FROM ${table} ORDER BY Timestamp`);
  }
  return batches;
}

async function intoHyperdx(scratch: string, load: (engine: EngineProcess) => Promise<number>): Promise<Load> {
  await using engine = await startEngine(scratch);
  for (const sql of [...hyperdxTables({ textIndexes: true }), ...hyperdxRollups()]) await engine.run(sql);
  const ms = await load(engine);
  const [tables] = await engine.rows<RowCounts>(COUNT_ROWS);
  return { rows: tables ? totalRows(tables) : 0, ms, peakMemoryMb: engine.peakMemoryMb };
}

function row(name: string, load: Load, slow: Load, times: number, maxGb?: number): BenchRow {
  const [ours, baseline] = [(load.rows / load.ms) * 1000, (slow.rows / slow.ms) * 1000];
  return {
    name,
    ours,
    baseline,
    unit: 'rows/s',
    ratio: ours / baseline,
    target: `at least ${times}×${maxGb ? `, under ${maxGb} GB` : ''}`,
    met: ours >= times * baseline && load.peakMemoryMb < (maxGb ?? Infinity) * 1024,
    peakMemoryMb: Math.round(load.peakMemoryMb),
  };
}

export default seeding;
