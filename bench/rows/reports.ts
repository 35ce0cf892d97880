import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom, openBatch, type TranscriptPart } from '#core';
import { publishSnapshot, readResults, renderTerminal, reportOn, writeSummaries } from '#reports';
import { writeBatch } from '../../packages/reports/test/make-batch.ts';
import { type Benchmark, medianMs } from '../row.ts';

const ARMS = ['a', 'a-no-skills', 'b', 'b-no-skills'];
const EVALS = 50;

const transcript = Array.from({ length: 10 }, (_, i): TranscriptPart => {
  return {
    type: 'tool_call',
    name: 'mcp__sql__query',
    input: { sql: `SELECT ${i}` },
    output: '{"service":"cart"},'.repeat(40),
  };
});

/** What `report` and then `export-results` do to a made-up batch, each record having 6 checks and 10 tool results. */
async function reportAndExportMs(dir: string, trials: number, repeats: number): Promise<number> {
  const random = createRandom(trials);
  const stored = await writeBatch(dir, {
    id: `batch-${trials}`,
    evals: EVALS,
    arms: ARMS,
    runs: trials / EVALS / ARMS.length,
    trial() {
      const checks = Array.from({ length: 6 }, (_, i) => ({
        name: `check ${i} holds`,
        passed: random.next() < 0.9,
        expected: 'cart',
        found: 'search',
      }));
      return { status: checks.every(({ passed }) => passed) ? 'passed' : 'failed', checks, transcript };
    },
  });
  let exports = 0;
  return medianMs(repeats, async () => {
    const batch = openBatch(stored.dir);
    const report = reportOn(readResults(batch));
    renderTerminal(report);
    await writeSummaries(batch, report);
    await publishSnapshot(batch, readResults(batch), { resultsDir: join(dir, `results-${trials}-${exports++}`) });
  });
}

const reports: Benchmark = async ({ quick }) => {
  const dir = await mkdtemp(join(tmpdir(), 'drillbench-bench-'));
  try {
    const baseline = await reportAndExportMs(dir, 1000, 3);
    const ours = await reportAndExportMs(dir, 10_000, 3);
    const ratio = ours / baseline;
    const name = 'Report and export of 10,000 trials, beside 1,000';
    return [
      {
        name,
        ours,
        baseline,
        unit: 'ms',
        ratio,
        target: 'at most 12×, and under 5 s',
        met: ratio <= 12 && ours < 5000,
      },
    ];
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
};

export default reports;
