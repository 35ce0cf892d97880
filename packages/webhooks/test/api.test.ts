import { createHmac } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { listAll } from '#webhooks';
import { openProject } from './support.ts';

const hmac = (text, encoding = 'hex', algorithm = 'sha256') =>
  createHmac(algorithm, 'shh').update(text).digest(encoding);
const post = (url, body, headers) =>
  fetch(url, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } });

describe('the API', () => {
  it('takes its key as Bearer or Basic, and nothing else', async () => {
    await using p = await openProject();
    const status = async (authorization) =>
      (await fetch(`${p.env.HOOKDECK_API_URL}/sources`, { headers: { authorization } })).status;
    const key = p.env.HOOKDECK_API_KEY;
    const tried = [`Bearer ${key}`, `Basic ${btoa(`${key}:`)}`, `Bearer ${p.env.OUTPOST_API_KEY}`, ''];
    expect(await Promise.all(tried.map(status))).toEqual([200, 200, 401, 401]);
  });

  it('starts with four issue triggers and nothing else', async () => {
    await using p = await openProject();
    expect((await p.models('/issue-triggers')).map(({ type }) => type).sort()).toEqual([
      'backpressure',
      'delivery',
      'request',
      'transformation',
    ]);
    expect(await p.models('/connections')).toEqual([]);
  });

  it('upserts by name, merges settings, and refuses a second row of that name', async () => {
    await using p = await openProject();
    const first = await p.api('PUT', '/destinations', { name: 'a', config: { url: 'https://a.example' } });
    const second = await p.api('PUT', '/destinations', { name: 'a', config: { rate_limit: 2 } });
    expect(second).toMatchObject({ id: first.id, config: { url: 'https://a.example', rate_limit: 2 } });
    await expect(p.api('POST', '/destinations', { name: 'a' })).rejects.toThrow(/409.*RESOURCE_ALREADY_EXISTS/);
    await p.api('DELETE', `/destinations/${first.id}`);
    await expect(p.api('GET', `/destinations/${first.id}`)).rejects.toMatchObject({ status: 410 });
    await expect(p.api('GET', '/destinations/__proto__')).rejects.toMatchObject({ status: 404 });
  });

  it("keeps a connection's ends fixed, and takes the connection down with its source", async () => {
    await using p = await openProject();
    const [a, b] = [await p.connect('a'), await p.connect('b')];
    await expect(p.api('PUT', `/connections/${a.id}`, { destination_id: b.destination.id })).rejects.toMatchObject({
      status: 422,
    });
    await p.api('PUT', `/sources/${a.source.id}/disable`);
    expect(await p.models('/connections?disabled=false')).toMatchObject([{ id: b.id }]);
    await p.api('DELETE', `/sources/${b.source.id}`);
    expect(await p.models('/connections')).toMatchObject([{ id: a.id }]);
  });

  it('pages newest first, in both directions, even within one millisecond', async () => {
    await using p = await openProject();
    p.clock.freeze();
    const names = Array.from({ length: 105 }, (_, i) => `s${i}`);
    for (const name of names) await p.api('POST', '/sources', { name });
    expect((await listAll(p.api, '/sources')).map(({ name }) => name)).toEqual(names.toReversed());
    const one = await p.api('GET', '/sources?limit=2');
    const two = await p.api('GET', `/sources?limit=2&next=${one.pagination.next}`);
    expect(await p.models(`/sources?limit=2&prev=${two.pagination.prev}`)).toEqual(one.models);
    await expect(p.models('/sources?limit=256')).rejects.toMatchObject({ status: 422 });
  });

  it('filters and adds up history', async () => {
    await using p = await openProject();
    const [a, b] = [
      await p.connect('a'),
      await p.connect('b', { config: { url: 'https://mock.hookdeck.com?status=500' } }),
    ];
    await p.send(a.source, { body: { sku: 'apple' } });
    await p.clock.advance({ hours: 1 });
    const since = new Date(p.clock.now()).toISOString();
    await p.send(b.source, { body: { sku: 'pear' } });
    for (const query of [
      `created_at[gte]=${since}`,
      `webhook_id[0]=${b.id}`,
      'search_term=pea',
      'body={"sku":"pear"}',
      'response_status[gte]=500',
    ]) {
      expect(await p.models(`/events?${query}`), query).toMatchObject([{ webhook_id: b.id }]);
    }
    const { data } = await p.api(
      'GET',
      '/metrics/events?date_range[start]=2020-01-01&date_range[end]=2100-01-01&measures[]=error_rate&dimensions[]=webhook_id',
    );
    expect(data.map(({ dimensions, metrics }) => [dimensions.webhook_id, metrics.error_rate])).toEqual([
      [a.id, 0],
      [b.id, 1],
    ]);
  });

  it('says when it lacks a route, and notes that for the record', async () => {
    await using p = await openProject();
    const notes = [];
    const response = await p.project.routes(new Request(`${p.env.HOOKDECK_API_URL}/bookmarks`), {
      inside: true,
      note: (note) => notes.push(note),
    });
    expect(await response.json()).toMatchObject({ status: 404, code: 'ROUTE_NOT_AVAILABLE' });
    expect(notes).toEqual(['the embedded project has no route GET /2025-07-01/bookmarks']);
  });

  it('describes itself, and its answers fit the description', async () => {
    await using p = await openProject();
    await p.send((await p.connect('a', { config: { url: 'https://mock.hookdeck.com?status=500' } })).source);
    const { paths, servers } = await (await fetch(`${p.env.HOOKDECK_API_URL}/openapi`)).json();
    expect(servers).toEqual([{ url: p.env.HOOKDECK_API_URL }]);
    expect(JSON.stringify(paths['/connections'].put.requestBody)).toContain('include_fields');
    for (const path of [
      '/sources',
      '/destinations',
      '/connections',
      '/requests',
      '/events',
      '/attempts',
      '/issues',
      '/issue-triggers',
    ]) {
      const { schema } = paths[path].get.responses[200].content['application/json'];
      const answer = await p.api('GET', path);
      expect(answer.count, path).toBeGreaterThan(0);
      expect(z.fromJSONSchema(schema).safeParse(answer).error, path).toBeUndefined();
    }
    expect((await (await fetch(`${p.env.OUTPOST_API_URL}/openapi`)).json()).paths).toHaveProperty([
      '/operator-events/destinations',
    ]);
  });

  it('is closed to the sandbox in an arm that measures an MCP server', async () => {
    await using p = await openProject({ directAccess: false });
    const { HOOKDECK_API_URL, HOOKDECK_API_KEY } = p.project.hostVariables;
    const ask = (inside) =>
      p.project.routes(
        new Request(`${HOOKDECK_API_URL}/sources`, { headers: { authorization: `Bearer ${HOOKDECK_API_KEY}` } }),
        { inside },
      );
    expect(JSON.stringify([p.env, p.project.files])).not.toContain(HOOKDECK_API_KEY);
    expect([(await ask(true)).status, (await ask(false)).status]).toEqual([403, 200]);
  });
});

describe('ingestion', () => {
  const body = '{ "né": 1 }';
  const secret = { webhook_secret_key: 'shh' };

  it.each([
    [
      'HMAC',
      { config: { auth: { ...secret, algorithm: 'sha1', encoding: 'base64', header_key: 'X-Sig' } } },
      { 'x-sig': hmac(body, 'base64', 'sha1') },
    ],
    ['API_KEY', { config: { auth: { header_key: 'x-key', api_key: 'shh' } } }, { 'x-key': 'shh' }],
    ['BASIC_AUTH', { config: { auth: { username: 'a', password: 'b' } } }, { authorization: 'Basic YTpi' }],
    ['STRIPE', { type: 'STRIPE', config: { auth: secret } }, { 'stripe-signature': `t=17,v1=${hmac(`17.${body}`)}` }],
    [
      'ELEVENLABS',
      { type: 'ELEVENLABS', config: { auth: secret } },
      { 'elevenlabs-signature': `t=17,v0=${hmac(`17.${body}`)}` },
    ],
    ['GITHUB', { type: 'GITHUB', config: { auth: secret } }, { 'x-hub-signature-256': `sha256=${hmac(body)}` }],
    ['SHOPIFY', { type: 'SHOPIFY', config: { auth: secret } }, { 'x-shopify-hmac-sha256': hmac(body, 'base64') }],
  ])('verifies %s, and hides the secret unless asked', async (name, input, headers) => {
    await using p = await openProject();
    const source = await p.api('POST', '/sources', { name: 'a', ...input });
    const forged = Object.fromEntries(Object.entries(headers).map(([key, value]) => [key, `${value}0`]));
    const statuses = [];
    for (const sent of [headers, forged, {}]) statuses.push((await post(source.url, body, sent)).status);
    expect(statuses).toEqual([200, 401, 401]);
    expect((await p.models('/requests?dir=asc')).map((row) => [row.verified, row.rejection_cause])).toEqual([
      [true, 'NO_CONNECTION'],
      [false, 'VERIFICATION_FAILED'],
      [false, 'VERIFICATION_FAILED'],
    ]);
    expect(source.config).toMatchObject({ auth_type: name });
    expect(source.config).not.toHaveProperty('auth');
    expect((await p.api('GET', `/sources/${source.id}?include=config.auth`)).config.auth).toEqual(input.config.auth);
  });

  it.each([
    ['a 20 MB body', 'x'.repeat(20e6), {}, 413, 'PAYLOAD_TOO_LARGE'],
    ['broken JSON', '{"a":', {}, 400, 'UNPARSABLE_JSON'],
    ['JSON nested without end', '['.repeat(50_000) + ']'.repeat(50_000), {}, 400, 'UNPARSABLE_JSON'],
    ['an image', 'PNG', { 'content-type': 'image/png' }, 415, 'UNSUPPORTED_CONTENT_TYPE'],
  ])('rejects and records %s, and carries on', async (_, sent, headers, status, cause) => {
    await using p = await openProject();
    const { source } = await p.connect('a');
    const response = await post(source.url, sent, headers);
    expect([response.status, (await response.json()).code]).toEqual([status, cause]);
    expect(await p.models('/requests?status=rejected')).toMatchObject([{ rejection_cause: cause }]);
    await post(source.url, '{}');
    expect(await p.models('/events')).toMatchObject([{ status: 'SUCCESSFUL' }]);
  });

  it('takes a published event by source name, without passing the key on', async () => {
    await using p = await openProject();
    await p.connect('a');
    await post(`${p.origin}/ingest/v1/publish`, '{}', {
      authorization: `Bearer ${p.env.HOOKDECK_API_KEY}`,
      'x-hookdeck-source-name': 'a',
    });
    expect(p.receivers.deliveries()).toHaveLength(1);
    expect(JSON.stringify(p.receivers.deliveries())).not.toContain(p.env.HOOKDECK_API_KEY);
  });

  it('stops when the project is full, and has room again for the scorer', async () => {
    await using p = await openProject();
    const { source } = await p.connect('a');
    const statuses = [];
    for (let i = 0; i < 8; i++)
      statuses.push(
        (await p.send(source, { body: 'x'.repeat(1e7), headers: { 'content-type': 'text/plain' } })).status,
      );
    expect(statuses.slice(-2)).toEqual([200, 507]);
    p.project.state();
    expect((await p.send(source)).status).toBe(200);
  });
});

it('200 projects are live at once, and none sees another', async () => {
  const projects = await Promise.all(Array.from({ length: 200 }, () => openProject()));
  try {
    await Promise.all(
      projects.map(async (p, n) => post((await p.connect('orders')).source.url, JSON.stringify({ n }))),
    );
    await projects[0].clock.advance({ days: 1 });
    for (const [n, p] of projects.entries()) {
      expect((await p.models('/events?include=data')).map(({ data }) => data.body)).toEqual([{ n }]);
      const neighbour = projects.at(n - 1).env.HOOKDECK_API_KEY;
      expect(
        (await fetch(`${p.env.HOOKDECK_API_URL}/events`, { headers: { authorization: `Bearer ${neighbour}` } })).status,
      ).toBe(401);
    }
    expect(projects[1].clock.now()).toBeLessThan(projects[0].clock.now() - 80_000_000);
  } finally {
    await Promise.all(projects.map((p) => p[Symbol.asyncDispose]()));
  }
});

it('a stored project carries on where it stopped, however long it lay', async () => {
  await using p = await openProject();
  const rules = [
    { type: 'deduplicate', window: 3_600_000 },
    { type: 'retry', strategy: 'linear', interval: 3_600_000, count: 1 },
  ];
  p.receivers.script('https://a.example', { cases: [{ times: 1, status: 500 }] });
  await p.send((await p.connect('a', { rules })).source);
  await p.project.toolServers.findings.tools[0].run({ verdict: 'healthy', summary: 'Fine.' });
  const state = JSON.parse(JSON.stringify(p.project.state()));
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 7 * 86_400_000 });
  onTestFinished(() => vi.useRealTimers());

  await using again = await openProject({ state });
  expect(again.findings).toMatchObject([{ verdict: 'healthy' }]);
  await again.send((await again.models('/sources'))[0]);
  expect((await again.models('/requests'))[0].ignored_count).toBe(1);
  expect((await again.models('/events')).at(-1).status).toBe('SCHEDULED');
  await again.clock.advance({ hours: 1 });
  expect((await again.models('/events')).at(-1)).toMatchObject({ status: 'SUCCESSFUL', attempts: 2 });
});
