import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { listFiles } from '#core';
import { startModelServer } from '#testing';
import { checkpoint, eventually } from '../../../test/faults/support.ts';
import { freePort } from '../../../test/support/free-port.ts';
import { has } from '../../../test/support/needs.ts';
import { greetingEval, quickSandbox, smallRoot, statuses } from '../../../test/support/small-root.ts';
import { requestIn } from '../src/queue/offer.ts';
import { PASSWORD, printed, startRedis } from './redis.ts';

/** A worker in a root of its own, as on another machine. */
async function startWorker(redis, files, { env, flags = [] } = {}) {
  const root = smallRoot(files);
  const child = root.run(['worker', '--queue', redis.url, ...quickSandbox, '--concurrency', '1', ...flags], { env });
  await printed(child, /is waiting/);
  return {
    root,
    child,
    async [Symbol.asyncDispose]() {
      child.kill();
      await child;
      root[Symbol.dispose]();
    },
  };
}

/** With HANG set, the scorer says so and never returns, which holds a trial at a known point. */
const hanging = {
  ...greetingEval(),
  'evals/greet/EVAL.ts': `export default async (ctx) => {
    if (process.env.HANG) await new Promise(() => console.error('holding a trial'));
    return [{ name: 'the file says hi', passed: (await ctx.sandbox.exec('cat out.txt')).stdout === 'hi' }];
  };`,
};

/** Each trial makes one model call, which costs a dollar at `dollarEach`. */
const paying = {
  ...greetingEval(),
  'experiments/paid.ts': `import { aiSdkAgent, defineExperiment } from 'drillbench';
    export default defineExperiment({ agent: aiSdkAgent({ model: 'anthropic/claude-sonnet-5' }) });`,
};
const dollarEach = ['--experiment', 'paid', '--no-judge', '--price', 'anthropic/claude-sonnet-5=0,1'];
const reply = { text: 'Done.', usage: { outputTokens: 1_000_000 } };

describe.runIf(has('redis-server')).concurrent('a queue', () => {
  test("a killed worker's trial runs on the other, is recorded once, and no password is kept", async () => {
    await using redis = await startRedis();
    await using doomed = await startWorker(redis, hanging, { env: { HANG: '1' } });
    using root = smallRoot(hanging);
    const holding = printed(doomed.child, /holding a trial/);
    const running = root.json(['eval', '--queue', redis.url, '--runs', '2']);
    await holding;
    await using survivor = await startWorker(redis, hanging, { flags: ['--once', '--json'] });
    doomed.child.kill('SIGKILL');

    const queued = await running;
    const run = ['reference passed', 'naive failed', 'noop failed'];
    expect(statuses(queued)).toEqual([...run, ...run]);
    expect(queued.exitCode).toBe(0);
    expect(queued.stderr.match(/^\[\d\/6\]/gm)).toHaveLength(6);
    const worked = await survivor.child;
    expect(JSON.parse(worked.stdout).batches).toEqual([{ batch: queued.json.batch, trials: 6, refusal: null }]);

    const stored = (await listFiles(queued.json.dir)).map((file) => readFileSync(join(queued.json.dir, file), 'utf8'));
    expect([...stored, queued.stdout, queued.stderr, worked.stderr].join()).not.toMatch(/canary/);
    expect(root.stored('batch.json').command.flags.queue).toBe(redis.bareUrl);
    expect(await redis.client.keys('drillbench:*greet*')).toEqual([]);
  });

  test('a worker with other files refuses, and the batch resumes on one that matches', async () => {
    await using redis = await startRedis();
    using root = smallRoot();
    const alone = await root.json([
      'eval',
      '--queue',
      redis.url,
      '--experiment',
      'reference',
      '--worker-wait-sec',
      '1',
    ]);
    expect(alone.stderr).toContain('no worker has taken the batch for 1 s');
    expect([alone.exitCode, ...statuses(alone)]).toEqual([1, 'reference skipped']);

    await using stale = await startWorker(redis, hanging);
    const resume = ['eval', '--resume', '--worker-wait-sec', '200'];
    const env = { DRILLBENCH_QUEUE_PASSWORD: PASSWORD };
    const refused = root.run(resume, { env });
    await printed(refused, /refuses .*the eval greet differs here/);
    refused.kill('SIGINT');
    await refused;

    // Its files now match, but it would still run the scorer that it imported at its start.
    stale.root.write(greetingEval());
    const refusedAgain = printed(stale.child, /has changed since this worker started/);
    const resuming = root.json(resume, { env });
    await refusedAgain;
    await using _ = await startWorker(redis, greetingEval());
    const resumed = await resuming;
    expect([resumed.json.batch, ...statuses(resumed)]).toEqual([alone.json.batch, 'reference passed']);
  });

  test('workers spend their own keys, under one cap that also holds on resuming', async () => {
    await using redis = await startRedis();
    await using model = await startModelServer({ script: [reply] });
    await using _one = await startWorker(redis, paying, { env: model.env });
    await using _two = await startWorker(redis, paying, { env: model.env });
    using root = smallRoot(paying);
    const capped = await root.json(['eval', '--queue', redis.url, ...dollarEach, '--runs', '8', '--max-cost', '3.5']);
    expect(capped.stderr).toContain('reached --max-cost $3.5');
    expect(capped.exitCode).toBe(1);
    // The fourth call crosses the cap, and the other worker may have one under way. Separate caps would allow eight.
    const calls = model.requests.length;
    expect([4, 5]).toContain(calls);

    await root.json(['eval', '--resume', '--queue', redis.url]);
    expect(model.requests).toHaveLength(calls);
    const raised = await root.json(['eval', '--resume', '--queue', redis.url, '--max-cost', '100']);
    expect(statuses(raised)).toEqual(Array(8).fill('paid failed'));
  });

  test("a killed worker's call that was under way counts towards the cap", async () => {
    const call = checkpoint();
    await using redis = await startRedis();
    await using model = await startModelServer({ script: async () => (await call.pass()) ?? reply });
    await using doomed = await startWorker(redis, paying, { env: model.env });
    using root = smallRoot(paying);
    // At this price the longest reply that is expected costs more than the cap.
    const cap = ['--price', 'anthropic/claude-sonnet-5=0,1000', '--max-cost', '1'];
    const running = root.json(['eval', '--queue', redis.url, '--experiment', 'paid', '--no-judge', ...cap]);
    await call.reachedBy(running);
    const stated = async () =>
      (await redis.client.hvals((await redis.client.keys('drillbench:*:spent'))[0])).map(Number);
    await eventually(async () => expect(Math.max(...(await stated()))).toBeGreaterThan(1));
    doomed.child.kill('SIGKILL');
    await doomed.child;
    call.open();
    await using _ = await startWorker(redis, paying, { env: model.env });
    const capped = await running;
    expect([capped.exitCode, ...statuses(capped), model.requests.length]).toEqual([1, 'paid skipped', 1]);
    expect(capped.stderr).toContain('reached --max-cost $1');
  });

  test.runIf(has('bubblewrap'))("a TOML file runs on a worker's key, and is judged on the command's", async () => {
    const files = {
      'tasks/experiment.toml': `project = "queued"\nmodels = ["local/small"]\njudge_model = "anthropic/claude-sonnet-4-6"
        [scenarios.plain]\n[tasks.greet]\nprompt = "Greet me."\ncriteria = ["It greets", "It is brief"]`,
    };
    const judge = ({ prompt }) => ({ json: { reason: 'Read.', score: prompt.includes('It is brief') ? 0.7 : 1 } });
    await using redis = await startRedis();
    await using workers = await startModelServer({ script: [{ text: 'Hello.' }] });
    await using commands = await startModelServer({ script: [], judge });
    await using _ = await startWorker(redis, files, { env: workers.env, flags: ['--base-url', `${workers.url}/v1`] });
    using root = smallRoot(files);
    const queued = await root.json(['eval', 'tasks/experiment.toml', '--queue', redis.url], { env: commands.env });
    expect(queued.json.trials, queued.stderr).toMatchObject([{ status: 'passed', answer: 'Hello.', score: 0.85 }]);
    expect([workers.requests.length, commands.requests.length]).toEqual([1, 2]);
  });

  test('a worker whose key is refused midway hands its trial on', async () => {
    await using redis = await startRedis();
    await using revoked = await startModelServer({ script: [{ fault: { status: 401 } }] });
    await using model = await startModelServer({ script: [reply] });
    await using unfit = await startWorker(redis, paying, { env: revoked.env, flags: ['--once'] });
    using root = smallRoot(paying);
    const running = root.json(['eval', '--queue', redis.url, ...dollarEach]);
    expect((await unfit.child).exitCode).toBe(1);
    await using _ = await startWorker(redis, paying, { env: model.env });
    expect(statuses(await running)).toEqual(['paid failed']);
    expect(root.stored('greet/paid/0.json').retries).toHaveLength(1);
  });

  test('an interrupted batch frees its worker, and a Redis that forgets everything loses no trial', async () => {
    await using redis = await startRedis();
    await using held = await startWorker(redis, hanging, { env: { HANG: '1' }, flags: ['--once'] });
    using root = smallRoot(hanging);
    const holding = printed(held.child, /holding a trial/);
    const first = root.run(['eval', '--queue', redis.url, '--experiment', 'reference,naive']);
    await holding;
    first.kill('SIGINT');
    expect([(await first).exitCode, (await held.child).exitCode]).toEqual([130, 0]);

    const resuming = root.json(['eval', '--resume', '--queue', redis.url]);
    await vi.waitFor(async () => expect(await redis.client.keys('drillbench:*greet*')).toHaveLength(2), {
      timeout: 200_000,
      interval: 50,
    });
    await redis.restart();
    await using _ = await startWorker(redis, hanging);
    expect(statuses(await resuming)).toEqual(['reference passed', 'naive failed']);
  });

  test('a record that a killed command had not read is taken on resuming, and one that cannot be sent is an error', async () => {
    const files = {
      ...greetingEval(),
      ...greetingEval('unsendable', 'provider: odd'),
      'providers/odd.ts': `export default { name: 'odd', lease: async () => ({ context: {}, state: () => 1n }) };`,
    };
    await using redis = await startRedis();
    using root = smallRoot(files);
    const first = root.run(['eval', '--queue', redis.url, '--experiment', 'reference']);
    await vi.waitFor(async () => expect(await redis.client.keys('drillbench:*/reference/0')).toHaveLength(2), {
      timeout: 200_000,
      interval: 50,
    });
    first.kill('SIGKILL');
    await first;
    // The offer is kept from lapsing, however long the worker takes to start.
    await redis.client.persist((await redis.client.keys('drillbench:*:offer'))[0]);
    await using worker = await startWorker(redis, files);
    await printed(worker.child, /passed +greet/);
    for (const kept of ['spent', 'messages']) {
      const days = async () => (await redis.client.ttl((await redis.client.keys(`drillbench:*:${kept}`))[0])) / 86_400;
      await vi.waitFor(async () => expect(await days()).toBeCloseTo(7, 1), { timeout: 60_000, interval: 50 });
    }

    const resumed = await root.json(['eval', '--resume', '--queue', redis.url]);
    expect(statuses(resumed)).toEqual(['reference passed', 'reference error']);
    worker.child.kill();
    expect((await worker.child).stderr.match(/passed +greet/g)).toHaveLength(1);
  });

  test('what cannot be queued is refused before a batch is made, without showing the password', async () => {
    await using redis = await startRedis();
    using root = smallRoot({ ...greetingEval(), 'inner/evals/.keep': '', 'servers.json': '{"mcpServers":{}}' });
    const outside = ['--root', 'inner', '--eval', 'error-root-cause', '--mcp-config', 'servers.json'];
    const cases = [
      [[redis.url, '--agent-command', 'true'], 'a worker takes no command from a queue'],
      [[redis.url, ...outside, '--experiment', 'noop'], 'is outside --root'],
      [[redis.bareUrl.replace('//', '//:canary@')], 'WRONGPASS'],
      [[`redis://:canary@127.0.0.1:${await freePort()}`], 'ECONNREFUSED'],
      [['redis://:canary/x@127.0.0.1'], 'percent-encoded'],
    ];
    for (const [args, words] of cases) {
      const { exitCode, stderr } = await root.run(['eval', '--queue', ...args]);
      expect(stderr).toContain(words);
      expect(stderr).not.toContain('canary');
      expect(exitCode).toBe(2);
    }
    expect(existsSync(join(root.path, '.eval-runs'))).toBe(false);
  });
});

test('a worker takes no command, sandbox, address or outside path from an offer', () => {
  const request = (flags, toml) => requestIn('/root', { flags, toml, judgeModel: null }, { sandbox: 'docker' });
  const unwanted = { agentCommand: 'x', baseUrl: 'x', gatewayConfig: 'x', config: 'x', chUrl: 'x', auth: 'login' };
  const { flags } = request({ ...unwanted, root: '/other', sandbox: 'none', runs: 3, skill: ['./mine', 'named'] });
  expect(flags).toMatchObject({ root: '.', sandbox: 'docker', runs: 3, skill: ['/root/mine', 'named'] });
  expect(Object.keys(unwanted).filter((name) => flags[name] !== undefined)).toEqual([]);
  expect(() => request({ mcpConfig: ['../servers.json'] })).toThrow('outside --root');
  expect(() => request({ skill: ['/root-two/skill'] })).toThrow('outside --root');
  expect(() => request({}, '/elsewhere/experiment.toml')).toThrow('outside --root');
});
