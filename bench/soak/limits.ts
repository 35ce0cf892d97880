import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { freePort } from '../../test/support/free-port.ts';
import { drillbenchEnv } from '../../test/support/keyless-env.ts';
import { BIN, scratchRoot } from '../command.ts';
import { type LimitCase, limitCases, POST } from './limit-cases.ts';
import { frozenDaemon, misbehavingServer } from './misbehaving-server.ts';

const COMMAND = ['--max-old-space-size=256', BIN];
const SANDBOX = ['--sandbox', 'bubblewrap'];
/** For starting, and for a busy machine. */
const SLACK_SEC = 180;
const START_EVERY_MS = 3000;

async function startQueue(cwd: string, workers: number): Promise<{ flags: string[] } & Disposable> {
  const over = new AbortController();
  const options = { cwd, env: drillbenchEnv(), extendEnv: false, cancelSignal: over.signal, reject: false };
  const port = await freePort();
  const redis = execa('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], options);
  await new Promise((ready) =>
    redis.stdout.on('data', (text) => `${text}`.includes('Ready') && ready(0)).on('end', ready),
  );
  const flags = ['--queue', `redis://127.0.0.1:${port}`];
  const work = async (): Promise<void> => {
    for (let i = 0; i < workers; i++)
      await execa(process.execPath, [...COMMAND, 'worker', ...SANDBOX, ...flags], options);
  };
  void work();
  return { flags, [Symbol.dispose]: () => over.abort() };
}

/** What is wrong with how the command met this limit, if anything. */
async function problemWith(limit: LimitCase): Promise<string | undefined> {
  const { seconds, args, files, env, workers, exitCode, says } = limit;
  await using root = await scratchRoot({
    'evals/wait/PROMPT.md': '---\nsuite: benchmark\nstage: build\n---\nWait.',
    'evals/wait/EVAL.ts': 'export default () => ({ passed: true });',
    'evals/wait/local/post.mjs': POST,
    ...files,
  });
  using queue = workers === undefined ? undefined : await startQueue(root.path, workers);
  const ran = await execa(process.execPath, [...COMMAND, 'eval', ...(queue?.flags ?? SANDBOX), ...args], {
    cwd: root.path,
    env: { ...drillbenchEnv(), ...env },
    extendEnv: false,
    timeout: (seconds + SLACK_SEC) * 1000,
    killSignal: 'SIGKILL',
    reject: false,
  });
  const records = globSync('.eval-runs/*/wait/*/0.json', { cwd: root.path, absolute: true });
  const said = [...records.map((path) => readFileSync(path, 'utf8')), ran.stderr].join('');
  const took = Math.round(ran.durationMs / 1000);
  if (ran.exitCode === exitCode && took >= seconds && says.test(said)) return undefined;
  return `exit ${ran.exitCode} after ${took} s; expected ${exitCode} after ${seconds} s, and ${says}, in\n${said}`;
}

// Names on the command line choose cases.
const { positionals: chosen } = parseArgs({ allowPositionals: true });
using server = await misbehavingServer();
using daemon = await frozenDaemon();
const cases = Object.entries(limitCases(server.url, daemon.url)).filter(
  ([name]) => chosen.length === 0 || chosen.includes(name),
);
assert.ok(cases.length >= chosen.length, 'a case has no such name; see bench/soak/limit-cases.ts');
const problems = await Promise.all(
  cases.map(async ([name, limit], i) => {
    await sleep(i * START_EVERY_MS);
    const problem = await problemWith(limit);
    console.log(`${name}: ${problem ?? 'held'}`);
    return problem ? [name] : [];
  }),
);
assert.deepEqual(problems.flat(), []);
