import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ConfigError } from '#core';
import { FixedProjectSource, hookdeckRuntime, hookdeckSignature, listAll } from '#webhooks';
import { drillbench, drillbenchJson, repoRoot } from '../../../test/support/drillbench.ts';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { evalAt, expectListenRoundTrip, openProject, SEED_FILE, transformRule } from './support.ts';

/** An embedded project stands in for the service. */
function accountOf({ env, origin }, more) {
  return {
    apiKey: env.HOOKDECK_API_KEY,
    outpostApiKey: env.OUTPOST_API_KEY,
    baseUrl: env.HOOKDECK_API_URL,
    outpostBaseUrl: env.OUTPOST_API_URL,
    ingestUrl: `${origin}/ingest`,
    websocketUrl: origin.replace('http', 'ws'),
    requestsPerMinute: 100_000,
    ...more,
  };
}

const providerOn = (accounts) => hookdeckRuntime({ projects: new FixedProjectSource(accounts) }).provider;

/** What a project holds, without the ids and times that change when a row is made again. */
async function contentsOf(service) {
  const lists = {};
  for (const kind of ['sources', 'destinations', 'transformations', 'connections', 'issue-triggers']) {
    lists[kind] = await service.models(`/${kind}?include=config.auth`);
  }
  lists.tenants = (await service.outpost('GET', '/tenants')).models;
  for (const { id } of lists.tenants) lists[id] = await service.outpost('GET', `/tenants/${id}/destinations`);
  lists.operators = await service.outpost('GET', '/operator-events/destinations');
  lists.config = [await service.outpost('GET', '/config')];
  const plain = (key, value) =>
    /^(created|updated)_at$/.test(key) || value === null ? undefined : key.endsWith('_at') || value;
  const shown = (row) => JSON.parse(JSON.stringify(row, plain).replace(/\b(src|des|trs|web|it)_\w{14}/g, 'id'));
  const order = (row) => `${row.name}${row.type}`;
  return Object.entries(lists).map(([kind, rows]) => [
    kind,
    rows.map(shown).sort((a, b) => order(a).localeCompare(order(b))),
  ]);
}

afterEach(() => vi.unstubAllEnvs());

it('needs no key until a trial is planned, and skips Outpost evals without that key', async () => {
  vi.stubEnv('HOOKDECK_API_KEY', '');
  vi.stubEnv('OUTPOST_API_KEY', '');
  await expect(hookdeckRuntime().provider.check(evalAt())).rejects.toThrow(/set HOOKDECK_API_KEY/);
  vi.stubEnv('HOOKDECK_API_KEY', 'key-from-the-environment');
  const { provider } = hookdeckRuntime();
  await provider.check(evalAt());
  expect(provider.skip(evalAt(null, { requires: ['outpost'] }))).toMatch(/OUTPOST_API_KEY/);
  expect(provider.skip(evalAt())).toBeUndefined();
});

it('refuses a project with connections unless it is disposable, and a wrong key', async () => {
  await using service = await openProject();
  await expect(openProject({ provider: providerOn(accountOf(service, { apiKey: 'not-the-key' })) })).rejects.toThrow(
    /check HOOKDECK_API_KEY/,
  );
  await service.connect('live');
  const refusal = await openProject({ provider: providerOn(accountOf(service)) }).catch((error) => error);
  expect(refusal).toBeInstanceOf(ConfigError);
  expect(refusal.message).toMatch(/already has connections.*disposable: true/);
});

it('puts back what a trial added, edited and deleted, and shows it no real secret', async () => {
  await using service = await openProject();
  const auth = { header_key: 'x-key', api_key: 'the-owners-own-secret' };
  const edited = await service.connect('edited', {
    source: { config: { auth } },
    rules: [{ type: 'delay', delay: 5 }],
  });
  const deleted = await service.connect('deleted', {
    rules: [transformRule('return request;', { CRM_KEY: 'a-variable-of-the-owners' })],
  });
  await service.api('PUT', `/connections/${deleted.id}/pause`);
  const webhook = { type: 'webhook', topics: ['a'], config: { url: 'https://a.example' } };
  for (const tenant of ['edited', 'deleted']) {
    await service.outpost('PUT', `/tenants/${tenant}`, { metadata: { tenant } });
    await service.outpost('POST', `/tenants/${tenant}/destinations`, { id: tenant, ...webhook });
  }
  const before = await contentsOf(service);
  {
    await using p = await openProject({ provider: providerOn(accountOf(service, { disposable: true })) });
    const seen = JSON.stringify([
      p.env,
      p.project.files,
      await p.api('POST', '/cli-auth/ci'),
      await p.models('/sources?include=config.auth'),
      await p.models('/transformations'),
    ]);
    for (const secret of [
      service.env.HOOKDECK_API_KEY,
      service.env.OUTPOST_API_KEY,
      'a-variable-of-the-owners',
      auth.api_key,
    ]) {
      expect(seen).not.toContain(secret);
    }
    await p.api('DELETE', `/sources/${deleted.source.id}`);
    await p.api('DELETE', `/transformations/${deleted.rules[0].transformation_id}`);
    await p.api('PUT', `/sources/${edited.source.id}`, { name: 'deleted', config: { auth: null } });
    await p.api('PUT', `/sources/${edited.source.id}/disable`);
    await p.api('PUT', `/destinations/${edited.destination.id}`, { config: { delivery_groups: { key: 'body.a' } } });
    await p.api('PUT', `/connections/${edited.id}`, {
      rules: [{ type: 'transform', transformation: { name: 'added', code: ';' } }],
    });
    await p.connect('added');
    const [first, second] = await p.models('/issue-triggers');
    await p.api('PUT', `/issue-triggers/${first.id}`, { name: 'mine', channels: { email: {} } });
    await p.api('DELETE', `/issue-triggers/${second.id}`);
    await p.outpost('PATCH', '/config', { MAX_RETRY_LIMIT: '1', PORTAL_LOGO: 'x' });
    await p.outpost('PUT', '/tenants/added');
    await p.outpost('DELETE', '/tenants/deleted');
    await p.outpost('PATCH', '/tenants/edited/destinations/edited', { topics: '*' });
    await p.outpost('PUT', '/tenants/edited/destinations/edited/disable');
    await p.outpost('POST', '/operator-events/destinations', { ...webhook, topics: '*' });
  }
  expect(await contentsOf(service)).toEqual(before);
  expect(await service.models('/connections?name=edited')).toMatchObject([{ id: edited.id }]);
});

it('shows a trial only its own history, and takes nothing from it once it has ended', async () => {
  await using service = await openProject();
  using dir = tempDir({ 'remote/seed.json': JSON.stringify(SEED_FILE) });
  const options = { provider: providerOn(accountOf(service)), dir: dir.path };
  const earlier = await openProject(options);
  await earlier[Symbol.asyncDispose]();
  await using p = await openProject(options);
  await expect(earlier.connect('late')).rejects.toThrow();
  expect([p.clock, p.receivers]).toEqual([undefined, undefined]);
  expect([(await service.models('/events')).length, (await p.models('/events')).length]).toEqual([4, 2]);
  expect(await p.models('/attempts')).toHaveLength(2);
  expect(await p.models('/requests?created_at[gte]=2020-01-01')).toHaveLength(3);
  expect((await p.outpost('GET', '/attempts')).models).toHaveLength(1);
  expect((await p.models('/sources'))[0].url).toContain(p.origin);
});

it('keeps earlier attempts and webhooks from a trial, with no filter that the service lacks', async () => {
  await using service = await openProject();
  const { source } = await service.connect('live', { config: { url: 'https://mock.hookdeck.com?status=500' } });
  await service.send(source, { body: { from: 'the owner' } });
  await expect.poll(() => Date.now()).toBeGreaterThan(service.clock.now() + 1);
  await using p = await openProject({ provider: providerOn(accountOf(service, { disposable: true })) });
  await p.send((await p.models('/sources'))[0], { body: { from: 'the trial' } });
  expect(await p.api('GET', '/attempts')).toMatchObject({ count: 1, models: [{ response_status: 500 }] });
  expect((await p.api('GET', '/attempts?limit=1')).models).toHaveLength(1);
  expect(await listAll(p.api, '/attempts?dir=asc')).toHaveLength(1);

  expect(await p.api('GET', '/bulk/events/retry/plan?query[status]=FAILED')).toMatchObject({ estimated_count: 1 });
  await p.api('POST', '/bulk/events/retry', { query: { status: 'FAILED', created_at: { gte: '2020-01-01' } } });
  await expect(p.api('POST', '/bulk/events/retry', { query: 'FAILED' })).rejects.toMatchObject({ status: 400 });
  const senders = service.receivers.deliveries().map(({ body }) => body.from);
  expect(senders).toEqual(['the owner', 'the trial', 'the trial']);
  const asked = (await service.gateway.finish()).httpCalls.map(({ url }) => url);
  expect(asked.filter((url) => /\/attempts.*created_at/.test(url))).toEqual([]);
});

it("hands out no tenant's real token", async () => {
  await using service = await openProject();
  await using p = await openProject({ provider: providerOn(accountOf(service)) });
  await p.outpost('PUT', '/tenants/acme');
  expect((await service.outpost('GET', '/tenants/acme/token')).token).toMatch(/^tok_/);
  expect((await p.outpost('GET', '/tenants/acme/token')).token).toMatch(/^[0-9a-f]{48}$/);
  expect((await p.outpost('GET', '/tenants/acme/portal')).redirect_url).toMatch(/token=[0-9a-f]{48}$/);
});

it('refuses a change that no reset would undo', async () => {
  await using service = await openProject();
  await using p = await openProject({ provider: providerOn(accountOf(service)) });
  await expect(p.api('PUT', '/notifications/webhooks', { enabled: false })).rejects.toMatchObject({ status: 403 });
  await expect(p.api('GET', '/bookmarks')).rejects.toMatchObject({ status: 404 });
});

it('does not make an owed reset once the project has been changed by hand', async () => {
  await using service = await openProject();
  using dir = tempDir();
  const snapshotPath = `${dir.path}/snapshot.json`;
  const provider = providerOn(accountOf(service, { snapshotPath }));
  const killed = await openProject({ provider });
  const snapshot = readFileSync(snapshotPath);
  await killed[Symbol.asyncDispose]();
  writeFileSync(snapshotPath, snapshot);

  await service.clock.advance({ hours: 1 });
  await service.connect('production');
  await expect(openProject({ provider })).rejects.toThrow(/would undo later changes \(production/);
  expect(await service.models('/connections')).toMatchObject([{ name: 'production' }]);
});

it('gives trials that overlap different projects of the pool', async () => {
  await using one = await openProject({ seed: 1 });
  await using two = await openProject({ seed: 2 });
  const provider = providerOn([accountOf(one), accountOf(two)]);
  await using a = await openProject({ provider });
  await using b = await openProject({ provider });
  expect([a.project.id, b.project.id]).toEqual([one.project.id, two.project.id]);
  await expect(providerOn([accountOf(one), accountOf(one)]).check(evalAt())).rejects.toThrow(/given twice/);
});

describe.runIf(has('bubblewrap'))('from a sandbox', () => {
  const experiment = (service, agent) => `import { commandAgent, defineExperiment, scriptedAgent } from 'drillbench';
    import { FixedProjectSource, hookdeckRuntime } from 'drillbench/webhooks';
    const projects = new FixedProjectSource(${JSON.stringify(accountOf(service))});
    export default defineExperiment({ agent: ${agent}, runtime: hookdeckRuntime({ projects }) });`;
  const flags = (root) => [
    'eval',
    '--root',
    root.path,
    '--out',
    `${root.path}/runs`,
    '--sandbox',
    'bubblewrap',
    '--no-judge',
  ];

  it("relays hookdeck listen, signed with the sandbox's own secret", async () => {
    await using service = await openProject();
    await using p = await openProject({ provider: providerOn(accountOf(service)) });
    // The stand-in then signs as the service does, with a secret that the sandbox lacks.
    const auth = { key: 'x-hookdeck-signature', signing_secret: 'the-projects-own-secret' };
    const config = { path: '/hooks', auth_type: 'CUSTOM_SIGNATURE', auth };
    await p.api('PUT', '/connections', {
      source: { name: 'shop' },
      destination: { name: 'laptop', type: 'CLI', config },
    });
    await expectListenRoundTrip(p, service);
    expect(service.receivers.deliveries()[0].headers[auth.key]).toBe(
      hookdeckSignature(auth.signing_secret, '{"né":1}'),
    );
  });

  it('passes the Outpost evals with the same scorers, and records checks that need a receiver as not run', async () => {
    await using service = await openProject();
    using root = tempDir({
      'experiments/hosted.ts': experiment(service, "scriptedAgent({ name: 'solution', pick: (e) => e.solution })"),
    });
    for (const id of readdirSync(`${repoRoot}evals`).filter((name) => name.includes('-outpost-'))) {
      cpSync(`${repoRoot}evals/${id}`, `${root.path}/evals/${id}`, { recursive: true });
    }
    const { json, stderr } = await drillbenchJson([...flags(root), '--experiment', 'hosted']);
    expect(
      json.trials.map(({ status }) => status),
      stderr,
    ).toEqual(Array(4).fill('passed'));
    expect(json.trials.flatMap(({ checks }) => checks).filter(({ notRun }) => notRun)).toHaveLength(5);
    expect((await service.outpost('GET', '/tenants')).models).toEqual([]);
  });

  it('stops a batch before its first trial when the project is in use', async () => {
    await using service = await openProject();
    await service.connect('live');
    using root = tempDir({
      'experiments/idle.ts': experiment(service, "commandAgent('true')"),
      'evals/any/PROMPT.md': '---\nstage: build\nsuite: benchmark\nproduct: event-gateway\ntopic: sdk\n---\nHello.\n',
      'evals/any/EVAL.ts': 'export default async () => ({ passed: true });',
    });
    const { exitCode, stderr } = await drillbench([...flags(root), '--experiment', 'idle']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('already has connections')]);
    expect(stderr).not.toContain('[1/1]');
  });

  it('is reset by the next run after the command is killed', async () => {
    await using service = await openProject();
    const before = await contentsOf(service);
    using root = tempDir({
      'experiments/slow.ts': experiment(
        service,
        "commandAgent('hookdeck gateway source upsert left-behind --type WEBHOOK; sleep 600')",
      ),
      'experiments/idle.ts': experiment(service, "commandAgent('true')"),
      'evals/count/PROMPT.md': '---\nstage: build\nsuite: benchmark\nproduct: event-gateway\ntopic: sdk\n---\nHello.\n',
      'evals/count/EVAL.ts':
        "export default async (ctx) => ({ passed: (await ctx.api('GET', '/sources')).count === 1 });",
      'evals/count/remote/seed.json': JSON.stringify({ resources: SEED_FILE.resources }),
    });
    const killed = drillbench([...flags(root), '--experiment', 'slow']);
    await expect
      .poll(() => service.models('/sources?name=left-behind'), { timeout: 120_000, interval: 200 })
      .toHaveLength(1);
    killed.kill('SIGKILL');
    await killed;
    const { json, stderr } = await drillbenchJson([...flags(root), '--experiment', 'idle']);
    expect(json.trials, stderr).toMatchObject([{ status: 'passed' }]);
    expect(await contentsOf(service)).toEqual(before);
  });
});
