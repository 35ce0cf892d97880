import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { openProject } from './support.ts';

const URL = 'https://orders.example/hooks';
const gaps = (deliveries) => deliveries.slice(1).map(({ at }, i) => at - deliveries[i].at);

async function frozenProject() {
  const p = await openProject();
  p.clock.freeze();
  return p;
}

describe('deliveries', () => {
  it("are signed, and carry the sender's path, query and headers", async () => {
    await using p = await frozenProject();
    const { source } = await p.connect('orders');
    const { requestId } = await p.send(source, { body: { id: 1 }, path: '/new?a=1', headers: { 'X-Shop': 'north' } });
    const [delivery] = p.receivers.deliveries(URL);
    expect(delivery).toMatchObject({ url: `${URL}/new?a=1`, body: { id: 1 }, ok: true, requestId });
    expect(delivery.headers).toMatchObject({
      'x-shop': 'north',
      'x-hookdeck-source-name': 'orders',
      'x-hookdeck-signature': createHmac('sha256', p.webhookSecret).update('{"id":1}').digest('base64'),
    });
  });

  it.each([
    ['https://mock.hookdeck.com/v2/collect?status=422', { status: 'FAILED', response_status: 422 }],
    ['https://mock.hookdeck.com', { status: 'SUCCESSFUL', response_status: 200 }],
    ['http://localhost:3000/hooks', { status: 'FAILED', error_code: 'CONNECTION_REFUSED' }],
  ])('to %s are answered inside the project', async (url, event) => {
    await using p = await frozenProject();
    await p.send((await p.connect('orders', { config: { url } })).source);
    expect(await p.models('/events')).toMatchObject([event]);
  });

  it.each([
    [{ auth_type: 'BEARER_TOKEN', auth: { token: 't' } }, { headers: { authorization: 'Bearer t' } }],
    [{ auth_type: 'BASIC_AUTH', auth: { username: 'a', password: 'b' } }, { headers: { authorization: 'Basic YTpi' } }],
    [{ auth_type: 'API_KEY', auth: { key: 'k', api_key: 'v', to: 'query' } }, { url: `${URL}?k=v` }],
  ])('carry the credentials of %j', async (config, delivery) => {
    await using p = await frozenProject();
    await p.send((await p.connect('orders', { config })).source);
    expect(p.receivers.deliveries()).toMatchObject([delivery]);
  });

  it('time out after a minute', async () => {
    await using p = await frozenProject();
    p.receivers.script(URL, { latencyMs: 90_000 });
    await p.send((await p.connect('orders')).source);
    const start = p.clock.now();
    await p.clock.settle();
    expect(p.clock.now() - start).toBe(60_000);
    expect(await p.models('/events')).toMatchObject([{ status: 'FAILED', error_code: 'TIMEOUT' }]);
  });

  it('wait for a delay rule, in real time while the clock follows it', async () => {
    await using p = await openProject();
    const { source } = await p.connect('orders', { rules: [{ type: 'delay', delay: 50 }] });
    const sentAt = p.clock.now();
    await p.send(source);
    await expect.poll(() => p.receivers.deliveries().length, { timeout: 60_000 }).toBe(1);
    expect(p.receivers.deliveries()[0].at - sentAt).toBeGreaterThanOrEqual(50);
  });
});

describe('retries', () => {
  const retry = (more) => ({ rules: [{ type: 'retry', strategy: 'linear', interval: 1000, count: 3, ...more }] });

  it.each([
    [{}, {}, [1000, 1000, 1000]],
    [{ strategy: 'exponential' }, {}, [1000, 2000, 4000]],
    [{ count: 0 }, {}, []],
    [{ response_status_codes: ['500-502'] }, {}, []],
    [{ response_status_codes: ['>=500', '!503'] }, {}, []],
    [{ response_status_codes: ['>500'], count: 1 }, {}, [1000]],
    [{}, { headers: { 'Retry-After': '-1' } }, []],
    [{}, { status: 200, cases: [{ times: 1, status: 429, headers: { 'Retry-After': '7' } }] }, [7000]],
  ])('follow the rule %j and the answer %j', async (rule, script, expected) => {
    await using p = await frozenProject();
    p.receivers.script(URL, { status: 503, ...script });
    await p.send((await p.connect('orders', retry(rule))).source);
    await p.clock.advance({ hours: 1 });
    expect(gaps(p.receivers.deliveries())).toEqual(expected);
  });

  it('stay scheduled through settle, and are dropped by a manual retry that succeeds', async () => {
    await using p = await frozenProject();
    p.receivers.script(URL, { cases: [{ times: 1, status: 500 }] });
    await p.send((await p.connect('orders', retry())).source);
    await p.clock.settle();
    const [event] = await p.models('/events?status=SCHEDULED');
    await p.api('POST', `/events/${event.id}/retry`);
    await p.clock.advance({ hours: 1 });
    expect((await p.models('/attempts')).map((attempt) => attempt.trigger)).toEqual(['MANUAL', 'INITIAL']);
  });

  it('are cancelled when they fall due on a disabled connection', async () => {
    await using p = await frozenProject();
    p.receivers.script(URL, { status: 500 });
    const { id, source } = await p.connect('orders', retry());
    await p.send(source);
    await p.api('PUT', `/connections/${id}/disable`);
    await p.clock.advance({ hours: 1 });
    expect(await p.models('/events')).toMatchObject([{ status: 'CANCELLED', attempts: 1 }]);
  });

  it('in bulk reach only the events that the query selects, and refuse a misspelt filter', async () => {
    await using p = await frozenProject();
    const [orders, refunds] = [await p.connect('orders'), await p.connect('refunds')];
    for (const { source, destination } of [orders, refunds]) {
      p.receivers.script(destination.config.url, { cases: [{ times: 1, status: 500 }] });
      await p.send(source);
    }
    const query = { status: 'FAILED', source_id: [orders.source.id] };
    await expect(p.api('POST', '/bulk/events/retry', { query: { sourceid: 'x' } })).rejects.toThrow(/source_id/);
    expect(await p.api('GET', '/bulk/events/retry/plan?query[status]=FAILED')).toMatchObject({ estimated_count: 2 });
    expect(await p.api('POST', '/bulk/events/retry', { query })).toMatchObject({ completed_count: 1 });
    expect((await p.models('/events')).map((event) => event.status)).toEqual(['FAILED', 'SUCCESSFUL']);
  });
});

describe('limits', () => {
  async function burst(config, script) {
    await using p = await frozenProject();
    p.receivers.script(URL, script);
    const { source } = await p.connect('orders', { config });
    for (let i = 0; i < 6; i++) await p.send(source, { body: { shop: i % 2 } });
    await p.clock.settle();
    return p.receivers.deliveries();
  }

  it('on concurrency keep a slow worker within its capacity', async () => {
    const worker = { latencyMs: 20_000, capacity: 2 };
    expect((await burst({}, worker)).map(({ status }) => status)).toEqual([200, 200, 503, 503, 503, 503]);
    const limited = await burst({ rate_limit: 2, rate_limit_period: 'concurrent' }, worker);
    expect(limited.map(({ ok, concurrent }) => ok && concurrent <= 2)).toEqual(Array(6).fill(true));
  });

  it('on rate space deliveries evenly, and so keep to a quota', async () => {
    const api = { quota: { limit: 3, perMs: 60_000 } };
    expect((await burst({}, api)).filter(({ status }) => status === 429)).toHaveLength(3);
    const limited = await burst({ rate_limit: 3, rate_limit_period: 'minute' }, api);
    expect(gaps(limited)).toEqual(Array(5).fill(20_000));
    expect(limited.every(({ ok }) => ok)).toBe(true);
  });

  it('on groups hold for each value of a field', async () => {
    const delivery_groups = { key: 'body.shop', rate_limit: 1, rate_limit_period: 'second' };
    expect(gaps(await burst({ delivery_groups }, {}))).toEqual([0, 1000, 0, 1000, 0]);
  });
});

it('a paused connection holds events, and a disabled one ignores them', async () => {
  await using p = await frozenProject();
  const { id, source } = await p.connect('orders');
  await p.api('PUT', `/connections/${id}/pause`);
  await p.send(source);
  expect(await p.models('/events')).toMatchObject([{ status: 'HOLD' }]);
  await p.api('PUT', `/connections/${id}/unpause`);
  expect(await p.models('/attempts')).toMatchObject([{ trigger: 'UNPAUSE', status: 'SUCCESSFUL' }]);
  await p.api('PUT', `/connections/${id}/disable`);
  const { requestId } = await p.send(source);
  expect(await p.models(`/requests/${requestId}/ignored_events`)).toMatchObject([{ cause: 'DISABLED' }]);
});

describe('issues', () => {
  async function failWith(trigger) {
    const p = await frozenProject();
    const { source } = await p.connect('orders', { config: { url: 'https://mock.hookdeck.com?status=500' } });
    if (trigger) await p.api('POST', '/issue-triggers', { type: 'delivery', channels: { email: {} }, ...trigger });
    await p.send(source);
    await p.send(source);
    return Object.assign(p, { source });
  }

  it.each([
    [undefined, 0],
    [{ configs: { connections: 'ord*' } }, 1],
    [{ configs: { connections: '*', strategy: 'final_attempt' } }, 1],
    [{ configs: { connections: 'refunds' } }, 0],
    [{ channels: {} }, 0],
    [{ disabled_at: '2026-01-01T00:00:00Z' }, 0],
  ])('open once, and with the trigger %j notify %i times', async (trigger, count) => {
    await using p = await failWith(trigger);
    expect(await p.models('/issues')).toMatchObject([
      { status: 'OPENED', aggregation_keys: { response_status: [500] } },
    ]);
    expect(p.receivers.notifications()).toHaveLength(count);
  });

  it.each([
    ['RESOLVED', 2],
    ['IGNORED', 1],
  ])('that are %s have notified %i times after another failure', async (status, count) => {
    await using p = await failWith({});
    await p.api('PUT', `/issues/${(await p.models('/issues'))[0].id}`, { status });
    await p.send(p.source);
    expect(p.receivers.notifications()).toHaveLength(count);
  });

  it('open for a backlog and for a rejected request', async () => {
    await using p = await frozenProject();
    const { source } = await p.connect('orders', { config: { rate_limit: 1, rate_limit_period: 'hour' } });
    for (const body of [{}, {}, '{']) await p.send(source, { body });
    expect((await p.models('/issues')).map(({ type }) => type)).toEqual(['request', 'backpressure']);
  });
});
