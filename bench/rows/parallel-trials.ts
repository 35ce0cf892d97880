import { startModelServer } from '#testing';
import { runEval, scratchRoot } from '../command.ts';
import { type Benchmark, medianMs } from '../row.ts';

const TRIALS = 64;
const AT_A_TIME = 32;
const MODEL_MS = 60_000;
const ALLOWED = 1.25;

/** Real Claude Code on a webhook eval, against a local model that takes a minute to answer. */
const parallelTrials: Benchmark = async ({ quick }) => {
  let delayMs = 0;
  await using model = await startModelServer({ script: () => ({ text: 'Done.', delayMs }) });
  await using root = await scratchRoot();
  const args = ['benchmark-dedupe-001', '--model', 'anthropic/claude-sonnet-5', '--no-judge'];
  await runEval(root.path, args, model.env);
  delayMs = MODEL_MS;
  const many = [...args, '--runs', `${TRIALS}`, '--concurrency', `${AT_A_TIME}`];
  const ours = await medianMs(quick ? 1 : 3, async () => {
    // An agent that crashes has only failed, and would make the batch look quick.
    const waited = (await runEval(root.path, many, model.env)).filter(
      ({ timings }) => (timings.agentMs ?? 0) >= MODEL_MS,
    );
    if (waited.length !== TRIALS) throw new Error(`${waited.length} of ${TRIALS} agents waited for the model`);
  });
  const baseline = (TRIALS / AT_A_TIME) * MODEL_MS;
  const ratio = ours / baseline;
  const name = `${TRIALS} trials, ${AT_A_TIME} at a time`;
  return [
    { name, ours, baseline, unit: 'ms', ratio, target: `at most ${ALLOWED}× the model's time`, met: ratio <= ALLOWED },
  ];
};

export default parallelTrials;
