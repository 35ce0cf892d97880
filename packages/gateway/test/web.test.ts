import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { isPublic } from '../src/web/addresses.ts';
import { batchOf, doorOf, rawExchange, serve, trialOf } from './support.ts';

const NAMES = {
  'docs.test': ['203.0.113.5'],
  'a.docs.test': ['203.0.113.6'],
  'inner.docs.test': ['203.0.113.5', '127.0.0.1'],
};

/** A trial whose web is one loopback server: names come from a table, and every address is dialled there. */
async function webTrial(rules) {
  const site = await serve(async (request, response) => {
    response.end(JSON.stringify({ url: request.url, headers: request.headers, body: await text(request) }));
  });
  const [resolved, dialled] = [[], []];
  const network = {
    async resolve(name) {
      resolved.push(name);
      return NAMES[name] ?? Promise.reject(new Error('ENOTFOUND'));
    },
    dial(address, port) {
      dialled.push(`${address}:${port}`);
      return connect(site.port, '127.0.0.1');
    },
  };
  const { gateway, access } = await trialOf(await batchOf({ network }), rules);
  const door = Number(new URL(await doorOf(gateway)).port);
  const send = (line, { headers = '', rest = '', port = door } = {}) =>
    rawExchange(port, `${line} HTTP/1.1\r\nHost: other.test\r\nConnection: close\r\n${headers}\r\n${rest}`);
  return {
    gateway,
    access,
    resolved,
    dialled,
    send,
    status: async (...args) => Number((await send(...args)).split(' ')[1]),
  };
}

describe('the proxy', () => {
  it('fetches from an allowed host at the address that it checked, and logs the fetch', async () => {
    const { gateway, dialled, send } = await webTrial({ allowHosts: ['Docs.test'] });
    const headers = 'Proxy-Authorization: Basic eDp5\r\nContent-Length: 2\r\n';
    const reply = await send('POST http://docs.test/a?b', { headers, rest: 'hi' });
    expect(reply).toMatch(/"url":"\/a\?b".*"host":"docs.test".*"body":"hi"/);
    expect(reply).not.toContain('proxy-authorization');
    const rest = 'GET /tunnelled HTTP/1.1\r\nHost: docs.test\r\nConnection: close\r\n\r\n';
    expect(await send('CONNECT docs.test:443', { rest })).toMatch(/^HTTP\/1.1 200.*"\/tunnelled"/s);
    expect(dialled).toEqual(['203.0.113.5:80', '203.0.113.5:443']);
    expect((await gateway.finish()).httpCalls).toMatchObject([
      { target: 'web', method: 'POST', url: 'http://docs.test/a?b', status: 200 },
      { target: 'web', method: 'CONNECT', url: 'docs.test:443', status: 200 },
    ]);
  });

  it('refuses other names and ports without looking them up', async () => {
    const { gateway, resolved, status } = await webTrial({ allowHosts: ['*.docs.test', 'docs.test:8080'] });
    const refused = ['docs.test:443', 'a.docs.test:22', 'notdocs.test:443', 'a.docs.test.other.test:443'];
    for (const target of refused) expect(await status(`CONNECT ${target}`)).toBe(403);
    expect(resolved).toEqual([]);
    expect(await status('GET http://a.docs.test/')).toBe(200);
    expect(await status('GET http://docs.test:8080/')).toBe(200);
    expect(await status('GET http://absent.docs.test/')).toBe(502);
    expect((await gateway.finish()).httpCalls.map((call) => call.status)).toEqual([403, 403, 403, 403, 200, 200, 502]);
  });

  it('refuses private addresses, even with the whole web allowed', async () => {
    const { dialled, status } = await webTrial({ allowWeb: true });
    for (const host of ['inner.docs.test', '127.0.0.1', '2130706433', '[::1]', '[::ffff:127.0.0.1]']) {
      expect(await status(`GET http://${host}/`)).toBe(403);
    }
    expect(await status('CONNECT inner.docs.test:443')).toBe(403);
    expect(dialled).toEqual([]);
  });

  it('is closed unless a host is allowed', async () => {
    const { access, status } = await webTrial({});
    expect(access.variables).toEqual({});
    expect(await status('GET http://docs.test/')).toBe(403);
  });

  it("needs the trial's token from the host", async () => {
    const { gateway, access, status } = await webTrial({ allowWeb: true });
    const { username, password, port } = new URL(access.variables.HTTPS_PROXY);
    const headers = `Proxy-Authorization: Basic ${btoa(`${username}:${password}`)}\r\n`;
    expect(await status('CONNECT docs.test:443', { port: gateway.port })).toBe(407);
    expect(await status('GET http://docs.test/', { port: gateway.port })).toBe(407);
    expect(await status('GET http://docs.test/', { port: Number(port), headers })).toBe(200);
  });
});

it('tells public addresses from the rest', () => {
  const v4 = [
    '0.0.0.0',
    '10.1.2.3',
    '100.64.0.1',
    '169.254.1.1',
    '172.31.0.1',
    '192.168.1.1',
    '224.0.0.1',
    '255.255.255.255',
  ];
  const v6 = ['::', 'fd00::1', 'fe80::1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::'];
  expect([...v4, ...v6, 'a name'].filter(isPublic)).toEqual([]);
  expect(['203.0.113.5', '172.32.0.1', '2001:db8::1'].every(isPublic)).toBe(true);
});
