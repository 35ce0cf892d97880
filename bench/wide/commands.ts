import { execa } from 'execa';
import { startModelServer } from '#testing';
import { freePort } from '../../test/support/free-port.ts';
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

/** `eval --queue` with one worker, on a Redis server of its own. */
async function queueing(costs: Costs, times: number, repeats: number): Promise<void> {
  const port = await freePort();
  const redis = execa('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { reject: false });
  await using _ = { [Symbol.asyncDispose]: async () => void (redis.kill() && (await redis)) };
  const ready = new Promise((done) => redis.stdout.on('data', (text) => /Ready to accept/.test(text) && done(true)));
  if ((await Promise.race([ready, redis])) !== true) throw new Error('redis-server did not start; install it');
  await using folder = await openFolder(costs, evalFiles((USUAL_TRIALS / 3) * times));
  const shared = ['--queue', `redis://127.0.0.1:${port}`, '--sandbox', 'none'];
  const both = [
    ['worker', '--once'],
    ['eval', '--no-judge', '--seed', SEED],
  ];
  await repeat(repeats, () =>
    folder.time('eval --queue, with its worker', () =>
      Promise.all(both.map((args) => folder.run([...args, ...shared]))),
    ),
  );
}

/** Those whose input is the volume of telemetry. */
async function telemetry(costs: Costs, times: number, repeats: number): Promise<void> {
  await using folder = await openFolder(costs);
  const data = ['queue-backlog', '--seed', SEED, '--volume-factor', `${USUAL_VOLUME * times}`];
  const sql = 'SELECT ServiceName, quantile(0.99)(Duration) FROM otel_traces GROUP BY 1';
  // The engine's jail fetches its tools on first use.
  await folder.run(['query', 'false-alarm', '--volume-factor', '0.001', 'SELECT 1']);
  await repeat(repeats, async () => {
    await folder.time('seed', () => folder.run(['seed', ...data]));
    await folder.time('query', () => folder.run(['query', ...data, sql]));
    await folder.time('serve', async () =>
      (await folder.serve(['serve', ...data], /Press Enter/))[Symbol.asyncDispose](),
    );
    await folder.time('drop', () => folder.run(['drop', 'queue-backlog']));
  });
  await folder.run(['seed', ...data]);
  await folder.time('clean', () => folder.run(['clean']));
}

const commands: Benchmark = ({ quick }) =>
  growthOf(async (times) => {
    const costs: Costs = new Map();
    for (const group of [planning, running, queueing, telemetry]) await group(costs, times, quick ? 1 : 3);
    return costs;
  });

export default commands;
