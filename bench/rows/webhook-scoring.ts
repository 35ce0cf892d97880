import { fileURLToPath } from 'node:url';
import { runEval, scratchRoot } from '../command.ts';
import { type Benchmark, median, repeat } from '../row.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const EVALS = 21;
/** The sleeps and settle windows in Hookdeck Evals' scorers, added up from their constants. It is not measured here. */
const FIXED_WAITS_MS = 62_000;
const ALLOWED_MS = 3000;

/** The scoring time of one batch of right answers, run one at a time so that no trial's time includes another's work. */
async function scoringMs(): Promise<number> {
  await using out = await scratchRoot();
  const selection = ['--provider', 'webhooks', '--experiment', 'reference', '--concurrency', '1', '--no-judge'];
  const trials = await runEval(out.path, ['--root', ROOT, '--out', out.path, ...selection]);
  const times = trials.flatMap(({ status, timings }) => (status === 'passed' ? (timings.scoringMs ?? []) : []));
  if (times.length !== EVALS) throw new Error(`${times.length} right answers passed, and there should be ${EVALS}`);
  return times.reduce((sum, ms) => sum + ms);
}

const webhookScoring: Benchmark = async ({ quick }) => {
  const ours = median(await repeat(quick ? 1 : 3, scoringMs));
  return [
    {
      name: `Scoring the ${EVALS} webhook evals, beside Hookdeck Evals' fixed waits`,
      ours,
      baseline: FIXED_WAITS_MS,
      unit: 'ms',
      ratio: ours / FIXED_WAITS_MS,
      target: 'at most 3 s in all',
      met: ours <= ALLOWED_MS,
    },
  ];
};

export default webhookScoring;
