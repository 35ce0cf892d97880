import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBatch } from '#core';
import { publishSnapshot, readResults, renderTerminal, reportOn, writeSummaries } from '#reports';
import { writeMadeUpBatch } from '../made-up-batch.ts';
import { type Benchmark, medianMs } from '../row.ts';

/** What `report` and then `export-results` do to a made-up batch. */
async function reportAndExportMs(dir: string, trials: number, repeats: number): Promise<number> {
  const stored = await writeMadeUpBatch(dir, { id: `batch-${trials}`, evals: 50, trials });
  let exports = 0;
  return medianMs(repeats, async () => {
    const batch = openBatch(stored.dir);
    const report = reportOn(readResults(batch));
    renderTerminal(report);
    await writeSummaries(batch, report);
    await publishSnapshot(batch, readResults(batch), { resultsDir: join(dir, `results-${trials}-${exports++}`) });
  });
}

const reports: Benchmark = async () => {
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
