import { once } from 'node:events';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { keySwappingRoute, leasedPool, ProjectFault, pacedFetch } from '#core';
import { tempDir } from '../../../test/support/temp-dir.ts';

const KEY = 'the-real-key-0123456789';

async function serve(answer) {
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push({ url: request.url, headers: request.headers, body: String(Buffer.concat(await request.toArray())) });
    answer(request, response, seen.length);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, seen, close, [Symbol.dispose]: close };
}

describe('keySwappingRoute', () => {
  const ask = (route, path, headers = { authorization: `Bearer ${route.sandboxKey}` }) =>
    route.routes(new Request(`http://127.0.0.1:1${path}`, { method: 'POST', headers, body: route.sandboxKey }));

  it('swaps the key in its header alone, and masks it in the answer', async () => {
    using api = await serve((request, response) =>
      response.setHeader('x-echo', KEY).end(`${request.headers.authorization} ${KEY}`),
    );
    const route = keySwappingRoute({ path: '/api', upstream: `${api.url}/v1`, key: KEY });
    const response = await ask(route, '/api/things?a=1', { authorization: `Basic ${btoa(`${route.sandboxKey}:`)}` });
    expect(api.seen).toMatchObject([
      { url: '/v1/things?a=1', body: route.sandboxKey, headers: { authorization: `Basic ${btoa(`${KEY}:`)}` } },
    ]);
    expect(await response.text()).toMatch(new RegExp(`^Basic \\[redacted\\]=* ${route.sandboxKey}$`));
    expect(response.headers.get('x-echo')).toBe(route.sandboxKey);
  });

  it('sends nothing without the sandbox key or outside its path, and follows no redirect', async () => {
    using api = await serve((_, response) => response.writeHead(307, { location: '/elsewhere' }).end());
    const route = keySwappingRoute({ path: '/api', upstream: api.url, key: KEY, header: 'x-api-key' });
    const headers = { 'x-api-key': route.sandboxKey };
    const answers = [
      await ask(route, '/api/a', {}),
      await ask(route, '/api/../admin', headers),
      await ask(route, '/api/a', headers),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 404, 307]);
    expect(api.seen).toMatchObject([{ url: '/a', headers: { 'x-api-key': KEY } }]);
  });

  it("makes an outage or a refused key our fault, and leaves the caller's own mistakes to it", async () => {
    using api = await serve((request, response) => response.writeHead(Number(request.url.slice(1))).end());
    const route = keySwappingRoute({ upstream: api.url, key: KEY });
    expect((await ask(route, '/422')).status).toBe(422);
    for (const path of ['/401', '/503']) await expect(ask(route, path)).rejects.toThrow(ProjectFault);
    api.close();
    await expect(ask(route, '/200')).rejects.toThrow(ProjectFault);
  });
});

describe('pacedFetch', () => {
  it('sends again after a 429', async () => {
    using api = await serve((_, response, count) =>
      response.writeHead(count < 3 ? 429 : 200, { 'retry-after': '0' }).end(),
    );
    const response = await pacedFetch({ requests: 10, perMs: 1000 })(
      new Request(api.url, { method: 'POST', body: 'x' }),
    );
    expect([response.status, api.seen.map(({ body }) => body)]).toEqual([200, ['x', 'x', 'x']]);
  });

  it('holds back a request over the limit', async () => {
    using api = await serve((_, response) => response.end());
    const paced = pacedFetch({ requests: 2, perMs: 3_600_000 });
    const giveUp = new AbortController();
    const [first, second, third] = [1, 2, 3].map(() => paced(new Request(api.url, { signal: giveUp.signal })));
    await Promise.all([first, second]);
    await fetch(api.url);
    giveUp.abort();
    await expect(third).rejects.toThrow();
    expect(api.seen).toHaveLength(3);
  });
});

describe('leasedPool', () => {
  let cache = null;
  beforeEach(() => {
    cache = tempDir();
    vi.stubEnv('DRILLBENCH_CACHE_DIR', cache.path);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    cache[Symbol.dispose]();
  });

  const poolOf = (...members) =>
    leasedPool({
      members,
      identify: ({ key }) => key,
      recordPath: ({ path }) => path,
      record: async ({ rows }) => [...rows],
      async reset(member, rows) {
        if (member.down) throw new Error('the service is down');
        member.rows = rows;
      },
    });

  it('lends a member to one holder at a time, and puts it back in between', async () => {
    const member = { key: KEY, rows: ['own'] };
    const first = await poolOf(member).lease();
    member.rows.push('added');
    await expect(poolOf(member).lease(AbortSignal.timeout(50))).rejects.toThrow(/abort/);
    const waiting = poolOf(member).lease();
    await first.release();
    await using second = await waiting;
    expect(second.contents).toEqual(['own']);
  });

  it('makes members that share an account take turns', async () => {
    await using _ = await poolOf({ key: ['one', 'shared'], rows: [] }).lease();
    await expect(poolOf({ key: ['two', 'shared'], rows: [] }).lease(AbortSignal.timeout(50))).rejects.toThrow(/abort/);
    await using alone = await poolOf({ key: 'two', rows: ['own'] }).lease(AbortSignal.timeout(5000));
    expect(alone.contents).toEqual(['own']);
  });

  it("resets no member from another's record, or from some other file", async () => {
    const path = `${cache.path}/record.json`;
    const lease = await poolOf({ key: 'test', path, rows: [], down: true }).lease();
    await expect(lease.release()).rejects.toThrow();
    const live = { key: 'live', path, rows: ['own'] };
    await expect(poolOf(live).lease()).rejects.toThrow(/is not a record of this hosted project/);
    writeFileSync(path, '{"sources": []}');
    await expect(poolOf(live).lease()).rejects.toThrow(/is not a record of this hosted project/);
    expect(live.rows).toEqual(['own']);
  });

  it('owes a reset that failed to the next lease, in a file that only its owner can read', async () => {
    const member = { key: KEY, rows: ['own'], down: true };
    const lease = await poolOf(member).lease();
    member.rows.push('added');
    await expect(lease.release()).rejects.toThrow(/could not be reset \(the service is down\)/);
    const [name] = readdirSync(`${cache.path}/hosted`);
    expect(statSync(`${cache.path}/hosted/${name}`).mode & 0o777).toBe(0o600);
    member.down = false;
    await (await poolOf(member).lease()).release();
    expect([member.rows, existsSync(`${cache.path}/hosted/${name}`)]).toEqual([['own'], false]);
  });
});
