import { runEval, scratchRoot } from '../command.ts';
import { type Benchmark, type BenchRow, median, peakOf, repeat } from '../row.ts';
import { type Usage, usageOf } from '../usage.ts';

const TRIALS = 34 * 3;

async function mainJob(root: string, cache: string): Promise<Usage> {
  return usageOf(async () => {
    const trials = await runEval(root, ['--suite', 'benchmark'], { DRILLBENCH_CACHE_DIR: cache });
    const passed = trials.filter(({ status }) => status === 'passed').length;
    if (trials.length !== TRIALS || passed !== TRIALS / 3)
      throw new Error(`${passed} of ${trials.length} trials passed, and ${TRIALS / 3} of ${TRIALS} should`);
  });
}

/** Its baseline is the time allowed. */
function row(name: string, runs: Usage[], allowedSec: number): BenchRow {
  const ours = median(runs.map(({ ms }) => ms)) / 1000;
  const [ratio, target] = [ours / allowedSec, `under ${allowedSec} s`];
  return { name, ours, baseline: allowedSec, unit: 's', ratio, target, met: ratio < 1, peakMemoryMb: peakOf(runs) };
}

/** The benchmark suite with the three baselines: cold on an empty cache folder, then warm on what that left. */
const coldAndWarm: Benchmark = async ({ quick }) => {
  // It would not fit in five minutes beside the parallel trials.
  if (quick) return [];
  const rounds = await repeat(3, async () => {
    await using root = await scratchRoot();
    await using cache = await scratchRoot();
    return { cold: await mainJob(root.path, cache.path), warm: await mainJob(root.path, cache.path) };
  });
  return [
    row(
      'The main job, cold',
      rounds.map(({ cold }) => cold),
      180,
    ),
    row(
      'The main job, warm',
      rounds.map(({ warm }) => warm),
      60,
    ),
  ];
};

export default coldAndWarm;
