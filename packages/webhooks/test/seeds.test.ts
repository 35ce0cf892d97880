import { describe, expect, it } from 'vitest';
import { ConfigError } from '#core';
import {
  setConnectionRules,
  WaitTimeoutError,
  waitFor,
  waitForConsistent,
  waitForOrLast,
  waitForSettled,
  webhooksProvider,
} from '#webhooks';
import { drillbenchJson } from '../../../test/support/drillbench.ts';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { evalAt, openProject, SEED_FILE } from './support.ts';

describe('remote/seed.json', () => {
  it('makes resources, history and Outpost state, in that order', async () => {
    using dir = tempDir({ 'remote/seed.json': `\uFEFF${JSON.stringify(SEED_FILE, null, 1).replaceAll('\n', '\r\n')}` });
    await using p = await openProject({ dir: dir.path });
    const [connection] = await p.models('/connections');
    expect(connection).toMatchObject({ id: p.truth.link, paused_at: expect.any(String) });
    expect(connection.destination.config).toMatchObject({ url: 'https://mock.hookdeck.com', rate_limit: 50 });
    expect(await p.models('/events')).toMatchObject([{ response_status: 503 }, { response_status: 503 }]);
    expect(await p.models('/requests?status=rejected')).toMatchObject([{ rejection_cause: 'PAYLOAD_TOO_LARGE' }]);
    expect(await p.outpost('GET', '/tenants/acme/destinations')).toMatchObject([{ disabled_at: expect.any(String) }]);
    expect((await p.outpost('GET', '/attempts')).models).toMatchObject([{ status: 'success' }]);
  });

  it.each([
    [{ resource: [] }, /seed\.json: unknown key "resource"; did you mean resources\?/],
    [{ resources: [{ kind: 'source', body: {} }] }, /resources\[0\]\.kind is "source"; use sources/],
    [{ events: [{ source: 'shop' }] }, /events\[0\].*no source has the ref "shop"/],
    [{ after: [{ path: '/sources/$ref:shop' }] }, /no earlier resource has the ref "shop"/],
  ])('is checked before anything runs: %j', async (seed, message) => {
    using dir = tempDir({ 'remote/seed.json': JSON.stringify(seed) });
    const error = await webhooksProvider()
      .check(evalAt(dir.path))
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConfigError);
    expect(error.message).toMatch(message);
  });
});

describe('remote/seed.ts', () => {
  const SEED = `export default async (seed) => {
    const name = seed.random.deal('name', ['a', 'b']);
    const url = await seed.endpoint('https://worker.example', { status: 500 });
    const { source } = await seed.api('PUT', '/connections', { source: { name }, destination: { name, config: { url } } });
    await seed.ago({ hours: 3 });
    await seed.send(source);
    seed.file('notes.md', name);
    seed.variable('SHOP', name);
    seed.tell('The shop is ' + name);
    seed.prove(name === 'a', 'the name is a');
    return { name, id: source.id };
  };`;

  it('lays history in the past, repeats for one seed, and fails when its precondition does', async () => {
    using dir = tempDir({ 'remote/seed.ts': SEED });
    const outcomes = await Promise.allSettled([0, 1].map((seed) => openProject({ dir: dir.path, seed })));
    const seed = outcomes.findIndex(({ status }) => status === 'fulfilled');
    expect(outcomes[1 - seed].reason.message).toMatch(/seed\.ts: with seed \d it is not true that the name is a/);
    await using p = outcomes[seed].value;
    await using twin = await openProject({ dir: dir.path, seed });
    expect(twin.truth).toEqual(p.truth);
    const [event] = await p.models('/events');
    expect(event.response_status).toBe(500);
    expect(Math.round((Date.now() - Date.parse(event.created_at)) / 3_600_000)).toBe(3);
    expect(p.acquiredAt.getTime()).toBeLessThan(Date.parse(event.created_at));
    expect(p.project).toMatchObject({ briefing: expect.stringContaining('The shop is a'), variables: { SHOP: 'a' } });
    expect(p.project.files).toContainEqual({ path: 'notes.md', content: 'a' });
  });
});

describe('the wait helpers', () => {
  const HOUR = { timeoutMs: 3_600_000, intervalMs: 60_000 };

  it("move the project's clock instead of sleeping", async () => {
    await using p = await openProject();
    const { source } = await p.connect('a', { rules: [{ type: 'delay', delay: 1_800_000 }] });
    const delivered = async () => (await p.models('/events?status=SUCCESSFUL')).length;
    await p.project.aroundScorer(async () => {
      await p.send(source);
      await expect(waitFor(delivered, Boolean, { description: 'a delivery' })).rejects.toThrow(
        new WaitTimeoutError('waited 30000 ms for a delivery'),
      );
      await p.send(source);
      expect(await waitForSettled(delivered, Boolean, { ...HOUR, settleMs: 600_000 })).toBe(2);
      expect(await waitForOrLast(delivered, (count) => count > 2, HOUR)).toBe(2);
    });
  });

  it("let a window close without putting later rows ahead of the scorer's own Date", async () => {
    await using p = await openProject();
    const { source } = await p.connect('a', { rules: [{ type: 'deduplicate', window: 3_600_000 }] });
    await p.project.aroundScorer(async () => {
      await p.send(source);
      await waitForOrLast(
        () => p.models('/events'),
        () => false,
        { timeoutMs: 7_200_000, intervalMs: 600_000 },
      );
    });
    await p.send(source);
    const events = await p.models('/events');
    expect(events).toHaveLength(2);
    expect(Date.parse(events[0].created_at)).toBeLessThan(Date.now() + 600_000);
  });

  it('retry a probe that throws, and count successes in a row', async () => {
    const answers = [true, true, new Error('not yet'), true, false, true, true, true, 'unread'];
    const probe = () => (answers[0] instanceof Error ? Promise.reject(answers.shift()) : answers.shift());
    await waitForConsistent(probe, Boolean, { intervalMs: 1 });
    expect(answers).toEqual(['unread']);
  });

  it('leave the clock alone for a probe that does not look at the project', async () => {
    await using p = await openProject();
    p.clock.freeze();
    const start = p.clock.now();
    let probes = 0;
    await p.project.aroundScorer(() =>
      waitFor(
        () => ++probes,
        (count) => count === 3,
        { intervalMs: 1 },
      ),
    );
    expect(p.clock.now()).toBe(start);
  });

  it('let setConnectionRules see a rule hold three times', async () => {
    await using p = await openProject();
    const { source } = await p.connect('a');
    const probe = { send: () => p.send(source), rejected: async () => (await p.models('/events')).length === 0 };
    await p.project.aroundScorer(() => setConnectionRules(p, 'a', [{ type: 'filter', body: { paid: true } }], probe));
    expect((await p.models('/requests')).map((request) => request.ignored_count)).toEqual([1, 1, 1]);
    await expect(setConnectionRules(p, 'b', [])).rejects.toThrow('no connection named "b"');
  });
});

describe.runIf(has('bubblewrap'))("an eval in Hookdeck Evals' shape", () => {
  const prompt =
    '---\nstage: resolve\nsuite: benchmark\nproduct: event-gateway\ntopic: retries\n---\nOrders have stopped.\n';
  const scorer = `import { type ToolScorer, waitForOrLast } from 'drillbench/webhooks';
    const secret = process.env.HOOKDECK_WEBHOOK_SECRET;
    export default (async (ctx) => {
      const [source] = (await ctx.api('GET', '/sources')).models;
      const sentAt = new Date().toISOString();
      await fetch(source.url, { method: 'POST', body: '{"paid":true}', headers: { 'content-type': 'application/json' } });
      const arrived = () => ctx.api('GET', '/events?status=SUCCESSFUL&created_at[gte]=' + sentAt);
      const { count } = await waitForOrLast(arrived, (page) => page.count > 0, { timeoutMs: 3_600_000, intervalMs: 60_000 });
      const settings = await ctx.sandbox.readFile('.env');
      return { passed: count === 1 && settings === 'SECRET=' + secret && secret === ctx.webhookSecret };
    }) satisfies ToolScorer;`;
  const solution = `import { setConnectionRules } from 'drillbench/webhooks';
    export default async (ctx) => {
      await ctx.api('PUT', '/connections/' + (await ctx.api('GET', '/connections')).models[0].id + '/unpause');
      await setConnectionRules(ctx, 'orders', [{ type: 'filter', body: { paid: true } }]);
    };`;
  const files = {
    'PROMPT.md': prompt,
    'EVAL.ts': scorer,
    'remote/seed.json': JSON.stringify(SEED_FILE),
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a placeholder that the harness fills in
    'local/.env': 'SECRET=${HOOKDECK_WEBHOOK_SECRET}',
  };
  const under = (id, more) =>
    Object.entries({ ...files, ...more }).map(([name, text]) => [`evals/${id}/${name}`, text]);

  it('waits in real time for a process that its scorer started', async () => {
    const patient = `import { waitFor } from 'drillbench/webhooks';
      export default async (ctx) => {
        await ctx.sandbox.exec('(sleep 2; hookdeck gateway source upsert late --type WEBHOOK) > log 2>&1 &');
        await waitFor(() => ctx.api('GET', '/sources?name=late'), (page) => page.count === 1);
        return { passed: true };
      };`;
    using root = tempDir(Object.fromEntries(under('patient', { 'EVAL.ts': patient })));
    const flags = ['--agent-command', 'true', '--sandbox', 'bubblewrap', '--no-judge'];
    const { json } = await drillbenchJson(['eval', '--root', root.path, '--out', `${root.path}/runs`, ...flags]);
    expect(json.trials).toMatchObject([{ status: 'passed' }]);
  });

  it('runs through the command, with or without a solution', async () => {
    using root = tempDir(Object.fromEntries([...under('solved', { 'SOLUTION.ts': solution }), ...under('unsolved')]));
    const flags = ['--experiment', 'reference,noop', '--sandbox', 'bubblewrap', '--no-judge'];
    const { json } = await drillbenchJson(['eval', '--root', root.path, '--out', `${root.path}/runs`, ...flags], {
      env: { HOOKDECK_WEBHOOK_SECRET: 'the-hosted-projects-own-secret' },
    });
    const statuses = json.trials.map((trial) => `${trial.eval} ${trial.experiment} ${trial.status}`).sort();
    expect(statuses).toEqual([
      'solved noop failed',
      'solved reference passed',
      'unsolved noop failed',
      'unsolved reference skipped',
    ]);
  });
});
