import { startModelServer } from '#testing';
import { type Benchmark, repeat } from '../row.ts';
import { openFolder } from './_folder.ts';
import { type Costs, growthOf } from './_growth.ts';

const USUAL_EVALS = 40;
const USUAL_TRIALS = 12;
const USUAL_VOLUME = 0.05;
const SEED = '7919';

function evalFiles(count: number): Record<string, string> {
  const files = Array.from({ length: count }, (_, i) => [
    [`evals/say-${i}/PROMPT.md`, `---\nsuite: benchmark\nstage: build\ncriteria: [It is brief]\n---\nSay ${i}.`],
    [`evals/say-${i}/EVAL.ts`, `export default ({ agentReport }) => ({ passed: agentReport.trim() === '${i}' });`],
    [`evals/say-${i}/SOLUTION.ts`, `export default () => '${i}';`],
    [`evals/say-${i}/wrong/1-guess.ts`, "export default () => 'no';"],
  ]);
  return Object.fromEntries(files.flat());
}

/** Those whose input is the number of evals. */
async function planning(costs: Costs, times: number, repeats: number): Promise<void> {
  await using folder = await openFolder(costs, evalFiles(USUAL_EVALS * times));
  await folder.time('eval --dry-run, with nothing compiled', () => folder.run(['eval', '--dry-run']));
  await repeat(repeats, async (round) => {
    for (const line of ['list', 'eval --dry-run', 'doctor']) await folder.time(line, () => folder.run(line.split(' ')));
    await folder.time('init --eval', () => folder.run(['init', '--eval', `added-${round}`]));
  });
}

/** Those whose input is the number of trials that they run or rewrite. */
async function running(costs: Costs, times: number, repeats: number): Promise<void> {
  await using model = await startModelServer({
    script: [],
    judge: () => ({ json: { reason: 'Scripted.', score: 1 } }),
  });
  await using folder = await openFolder(costs, evalFiles((USUAL_TRIALS / 3) * times), model.env);
  const plain = ['--sandbox', 'none', '--seed', SEED];
  await repeat(repeats, async (round) => {
    const shards = `shards-${round}`;
    await folder.time('eval', async () => {
      for (const i of [1, 2])
        await folder.run(['eval', ...plain, '--no-judge', '--shard', `${i}/2`, '--out', `${shards}/${i}`]);
    });
    await folder.time('merge', () => folder.run(['merge', shards, '--out', '.eval-runs']));
    await folder.time('eval --resume, with nothing to run', () =>
      folder.run(['eval', '--resume', '--out', `${shards}/1`]),
    );
    await folder.time('grade --no-judge', () => folder.run(['grade', '--no-judge']));
    await folder.time('replay-judge', () => folder.run(['replay-judge', 'anthropic/claude-haiku-4-5']));
    await folder.time('validate', () => folder.run(['validate', ...plain]));
  });
}

/** Those whose input is the volume of telemetry. */
async function telemetry(costs: Costs, times: number, repeats: number): Promise<void> {
  await using folder = await openFolder(costs);
  const data = ['queue-backlog', '--seed', SEED, '--volume-factor', `${USUAL_VOLUME * times}`];
  const sql = 'SELECT ServiceName, quantile(0.99)(Duration) FROM otel_traces GROUP BY 1';
  await repeat(repeats, async () => {
    await folder.time('seed', () => folder.run(['seed', ...data]));
    await folder.time('query', () => folder.run(['query', ...data, sql]));
    await folder.time('serve', async () =>
      (await folder.serve(['serve', ...data], /Press Enter/))[Symbol.asyncDispose](),
    );
    await folder.time('drop', () => folder.run(['drop', 'queue-backlog']));
    await folder.time('clean', () => folder.run(['clean']));
  });
}

const commands: Benchmark = ({ quick }) =>
  growthOf(async (times) => {
    const costs: Costs = new Map();
    for (const group of [planning, running, telemetry]) await group(costs, times, quick ? 1 : 3);
    return costs;
  });

export default commands;
