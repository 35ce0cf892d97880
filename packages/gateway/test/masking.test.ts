import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { registerSecret } from '#core';
import { MAX_REPLY_BYTES, MAX_REQUEST_BYTES } from '../src/limits.ts';
import { batchOf, doorOf, post, rawExchange, serve, trialOf } from './support.ts';

const SECRET = 'canary-5d1c-behind-the-door';
const [SAID, HEARD] = [SECRET, '[redacted]'].map((key) => JSON.stringify({ café: `your key is ${key}` }));
registerSecret(SECRET);

async function inside(project) {
  const { gateway } = await trialOf(await batchOf(), { project });
  return { gateway, door: await doorOf(gateway) };
}

/** Unlike `fetch`, this shows the bytes as they entered the sandbox. */
async function rawGet(url, headers) {
  const [response] = await once(get(url, { headers }), 'response');
  return [response.statusCode, response.headers['content-encoding'], await text(response)];
}

const CODINGS = [
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
  ['deflate, GZIP', (said) => gzipSync(deflateSync(said))],
];

describe('a compressed answer', () => {
  it.each(CODINGS)('in %s is decoded and masked, however it is split', async (coding, compress) => {
    const pieces = () => ReadableStream.from([...compress(SAID)].map((byte) => Uint8Array.of(byte)));
    const { door } = await inside({
      routes: () => new Response(pieces(), { headers: { 'content-encoding': coding } }),
    });
    expect(await rawGet(door)).toEqual([200, undefined, HEARD]);
  });

  it.each(CODINGS)('in %s that the provider fetched, and so decoded, is masked too', async (coding, compress) => {
    const { url } = await serve((_, response) =>
      response.writeHead(200, { 'content-encoding': coding }).end(compress(SAID)),
    );
    const { door } = await inside({ routes: () => fetch(url) });
    expect(await rawGet(door)).toEqual([200, undefined, HEARD]);
  });

  it('that is corrupt is broken off', async () => {
    const headers = { 'content-encoding': 'gzip' };
    const { door } = await inside({ routes: () => new Response(gzipSync(SAID).subarray(0, -4), { headers }) });
    await expect(rawGet(door)).rejects.toThrow();
  });

  it('is not asked for in a coding that cannot be read, and one that comes anyway is a fault', async () => {
    const routes = ({ url, headers }) =>
      new Response(headers.get('accept-encoding'), {
        headers: url.endsWith('zstd') ? { 'content-encoding': 'zstd' } : {},
      });
    const { door, gateway } = await inside({ routes });
    expect(await rawGet(door, { 'accept-encoding': 'zstd, gzip;q=0.5, *' })).toEqual([200, undefined, 'gzip;q=0.5']);
    expect((await rawGet(`${door}/zstd`, { 'accept-encoding': 'gzip' }))[0]).toBe(500);
    expect(await gateway.stopped).toEqual({
      reason: 'fault',
      message: expect.stringContaining('compressed with zstd'),
    });
  });

  it('from a model is masked, and its tokens are counted', async () => {
    const reply = { content: [{ type: 'text', text: SAID }], usage: { input_tokens: 7, output_tokens: 3 } };
    const { url } = await serve((_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(JSON.stringify(reply))),
    );
    const gateways = await batchOf({ env: { ANTHROPIC_API_KEY: SECRET, ANTHROPIC_BASE_URL: url } });
    const { gateway, access } = await trialOf(gateways, { model: 'any' });
    const key = { 'x-api-key': access.apiKey };
    const answer = await post(`${access.baseUrls.anthropic}/v1/messages`, { model: 'claude-sonnet-5' }, key);
    expect((await answer.json()).content[0].text).toBe(HEARD);
    expect((await gateway.finish()).usage.inputTokens).toBe(7);
  });
});

describe("a project's WebSocket", () => {
  async function connected(onConnection, ...options) {
    const server = new WebSocketServer({ noServer: true, perMessageDeflate: { threshold: 0 } });
    server.on('headers', (lines) => lines.push(`X-Debug: ${SECRET}`));
    const { door, gateway } = await inside({
      upgrade: (...handshake) => server.handleUpgrade(...handshake, onConnection),
    });
    const client = new WebSocket(`${door}/live?room=1`, ...options);
    onTestFinished(() => client.terminate());
    return { client, gateway };
  }

  it('is masked in its handshake, its messages of any kind, its pings and its goodbye', async () => {
    const { client } = await connected((socket) => {
      socket.send(SAID);
      socket.send(Buffer.from(`\xff${SECRET}`, 'latin1'));
      socket.send(SAID.slice(0, 30), { fin: false });
      socket.send(SAID.slice(30));
      socket.ping(SECRET);
      socket.close(4001, `bad key ${SECRET}`);
    });
    const heard = [];
    client.on('upgrade', ({ headers }) => heard.push(headers['x-debug']));
    client.on('message', (bytes, binary) => heard.push(bytes.toString(binary ? 'latin1' : 'utf8')));
    client.on('ping', (bytes) => heard.push(`ping ${bytes}`));
    heard.push((await once(client, 'close')).join(' '));
    expect(heard).toEqual(['[redacted]', HEARD, '\xff[redacted]', HEARD, 'ping [redacted]', '4001 bad key [redacted]']);
  });

  it("gets the sandbox's request and messages whole, and is closed with its trial", async () => {
    let closed = Promise.resolve([]);
    const { client, gateway } = await connected(
      (socket, { url, headers }) => {
        closed = once(socket, 'close');
        socket.on('message', (bytes) => socket.send(`${url} ${headers.authorization} ${bytes.length}`));
      },
      ['chat.v2'],
      { headers: { authorization: 'Bearer mine' } },
    );
    await once(client, 'open');
    client.send(Buffer.alloc(3e6));
    expect([client.protocol, `${(await once(client, 'message'))[0]}`]).toEqual([
      'chat.v2',
      '/live?room=1 Bearer mine 3000000',
    ]);
    await gateway[Symbol.asyncDispose]();
    expect((await closed)[0]).toBe(1006);
  });

  it.each([
    ['a protocol twice', '/', 'Sec-WebSocket-Protocol: a, a\r\n'],
    ['a fragment', '/#a', ''],
    ['no path', '*', ''],
    ['no key', '/', ''],
  ])('refuses a handshake with %s, and goes on serving', async (_, path, header) => {
    const server = new WebSocketServer({ noServer: true });
    const { door } = await inside({ upgrade: (...handshake) => server.handleUpgrade(...handshake, () => {}) });
    const sent = `GET ${path} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${header}\r\n`;
    expect(await rawExchange(new URL(door).port, sent)).toMatch(/^HTTP\/1.1 400 /);
    await once(new WebSocket(door), 'open');
  });

  it.each([
    ['to', (client) => client.send(Buffer.alloc(MAX_REQUEST_BYTES + 1)), () => {}],
    ['from', () => {}, (socket) => socket.send(Buffer.alloc(MAX_REPLY_BYTES + 1))],
  ])('is closed by a message %s it that is over the limit', async (_, fromSandbox, fromProject) => {
    const heard = [];
    const listen = (socket) => socket.on('message', () => heard.push('a message')).on('error', () => {});
    const { client } = await connected((socket) => fromProject(listen(socket)));
    listen(client).on('open', () => fromSandbox(client));
    await once(client, 'close');
    expect(heard).toEqual([]);
  });

  it.each([
    [401, (_request, socket) => socket.end(`HTTP/1.1 401 Unauthorized\r\n\r\n${SAID}`)],
    [500, () => Promise.reject(new Error(SAID))],
  ])('is masked in a refusal with %i', async (status, upgrade) => {
    const { door } = await inside({ upgrade });
    const [, response] = await once(new WebSocket(door), 'unexpected-response');
    expect([response.statusCode, await text(response)]).toEqual([status, HEARD]);
  });
});
