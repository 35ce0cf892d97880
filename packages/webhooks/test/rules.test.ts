import { describe, expect, it } from 'vitest';
import { openProject, transformRule } from './support.ts';

const bodies = (p) => p.receivers.deliveries().map(({ body }) => body);

it('runs filters and transformations in order, and says why a request was ignored', async () => {
  await using p = await openProject();
  const rules = [
    transformRule('request.body = { cents: request.body.total * 100, shop: process.env.SHOP }; return request;', {
      SHOP: 'north',
    }),
    { type: 'filter', body: { cents: { $gt: 500 } } },
  ];
  const { source } = await p.connect('orders', { rules });
  await p.send(source, { body: { total: 6 } });
  const { requestId } = await p.send(source, { body: { total: 5 } });
  expect(bodies(p)).toEqual([{ cents: 600, shop: 'north' }]);
  expect((await p.models('/events?include=data'))[0].data.body).toEqual({ cents: 600, shop: 'north' });
  expect(await p.models(`/requests/${requestId}/ignored_events`)).toMatchObject([{ cause: 'FILTERED' }]);
});

it('delivers what a filter ignored once the rule is mended and the request retried', async () => {
  await using p = await openProject();
  const { id, source } = await p.connect('orders', { rules: [{ type: 'filter', body: { paid: true } }] });
  for (const paid of [true, false]) await p.send(source, { body: { paid } });
  await p.api('PUT', `/connections/${id}`, { rules: [] });
  await p.api('POST', '/bulk/requests/retry', { query: { source_id: source.id } });
  expect(bodies(p)).toEqual([{ paid: true }, { paid: false }]);
});

it('makes nothing twice when requests are retried, before or after the project is stored', async () => {
  await using p = await openProject();
  const { source } = await p.connect('orders', { rules: [{ type: 'filter', body: { paid: true } }] });
  for (const paid of [true, false]) await p.send(source, { body: { paid } });
  await using restored = await openProject({ state: JSON.parse(JSON.stringify(p.project.state())) });
  for (const one of [p, p, restored, restored]) {
    await one.api('POST', '/bulk/requests/retry', {});
    const requests = await one.models('/requests?dir=asc');
    expect(requests.map((row) => [row.events_count, row.ignored_count])).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect(await one.models(`/requests/${requests[1].id}/ignored_events`)).toHaveLength(1);
  }
});

it.each([
  [{}, [1, 2, 3]],
  [{ include_fields: ['body.items[*].sku'] }, [1, 3]],
  [{ exclude_fields: ['body.n'] }, [1, 3]],
  [{ include_fields: ['headers.Content-Type'] }, [1]],
])('deduplicates by %j within the window only', async (key, expected) => {
  await using p = await openProject();
  p.clock.freeze();
  const { source } = await p.connect('orders', { rules: [{ type: 'deduplicate', window: 60_000, ...key }] });
  const post = (n, sku) => p.send(source, { body: { n, items: [{ sku }] } });
  await post(1, 'a');
  await p.clock.advance(59_999);
  await post(1, 'a');
  await post(2, 'a');
  await post(3, 'b');
  await p.clock.advance(1);
  await post(1, 'a');
  expect(bodies(p).map(({ n }) => n)).toEqual([...expected, 1]);
});

it.each([
  [{ type: 'regex', pattern: '.*' }, /rules\[0\]\.type/],
  [{ type: 'filter', $or: [] }, /unknown key .*\$or/],
  [{ type: 'deduplicate', window: 60 }, /rules\[0\]\.window/],
  [{ type: 'retry', strategy: 'linear', count: 51 }, /rules\[0\]\.count/],
  [{ type: 'transform' }, /transformation_id/],
  ['filter', /rules\[0\]/],
])('refuses the malformed rule %j with 422, and keeps the old rules', async (rule, message) => {
  await using p = await openProject();
  const { id, source } = await p.connect('orders', { rules: [{ type: 'filter', body: { paid: true } }] });
  const refusal = await p.api('PUT', `/connections/${id}`, { rules: [rule] }).catch((error) => error);
  expect(refusal).toMatchObject({ status: 422, message: expect.stringMatching(message) });
  for (const paid of [true, false]) await p.send(source, { body: { paid } });
  expect(bodies(p)).toEqual([{ paid: true }]);
});

describe('a transformation', () => {
  it.each([
    ['loops for ever', 'for (;;) {}', /limit of 1000 ms/],
    ['loops and catches', 'for (;;) try { for (;;) {} } catch {}', /limit of 1000 ms/],
    ['fills memory', 'const kept = []; for (;;) kept.push(new ArrayBuffer(2 ** 24));', /out of memory/],
    ['recurses for ever', 'const down = () => down() + 1; down();', /stack/],
    ['throws', 'throw new Error("no total");', /no total/],
    ['returns nothing', 'return;', /must return the request/],
    ['reaches for the host', 'require("fs");', /require.* not defined/],
  ])('that %s fails that request alone', async (_, code, message) => {
    await using p = await openProject();
    const { source, rules } = await p.connect('orders', {
      rules: [transformRule(`if (request.body.bad) { ${code} } return request;`)],
    });
    const { status, requestId } = await p.send(source, { body: { bad: true } });
    await p.send(source, { body: { bad: false } });
    expect(status).toBe(200);
    expect(await p.models(`/requests/${requestId}/ignored_events`)).toMatchObject([{ cause: 'TRANSFORMATION_FAILED' }]);
    const [failed] = await p.models(`/transformations/${rules[0].transformation_id}/executions?log_level=fatal`);
    expect(failed.logs.at(-1).message).toMatch(message);
    expect(await p.models('/issues')).toMatchObject([{ type: 'transformation' }]);
    expect(bodies(p)).toEqual([{ bad: false }]);
  });

  it('that loops leaves the main thread free for other projects', async () => {
    await using stuck = await openProject();
    await using other = await openProject();
    const { source } = await stuck.connect('orders', { rules: [transformRule('for (;;) {}')] });
    let ended = false;
    const looping = stuck.send(source).then(() => {
      ended = true;
    });
    await other.send((await other.connect('orders')).source);
    expect({ ended, delivered: bodies(other) }).toEqual({ ended: false, delivered: [{}] });
    await looping;
  });

  it('can be tried without being stored, and keeps nothing between runs', async () => {
    await using p = await openProject();
    const { code } = transformRule(
      'console.warn("seen", globalThis.n); globalThis.n = 1; return request;',
    ).transformation;
    const run = () => p.api('PUT', '/transformations/run', { code, request: { headers: {}, body: { a: 1 } } });
    await run();
    expect(await run()).toMatchObject({
      log_level: 'warn',
      request: { body: { a: 1 } },
      console: [{ message: 'seen ' }],
    });
    const broken = await p.api('PUT', '/transformations/run', { code: 'addHandler(', request: {} });
    expect(broken.console[0].message).toMatch(/SyntaxError/);
    expect(await p.models('/transformations')).toEqual([]);
  });
});
