import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { batchOf, mcpClient, serve, trialOf } from './support.ts';

const LIMIT = 2 ** 20;
vi.mock('../src/limits.ts', async (original) => ({ ...(await original()), MAX_REPLY_BYTES: 2 ** 20 }));

const EVENTS = { 'content-type': 'text/event-stream' };
const JSON_BODY = { 'content-type': 'application/json' };
const named = { name: 'mine', source: 'servers.json' };
const RESULTS = {
  initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'x', version: '1' } },
  'tools/list': { tools: [{ name: 'read', inputSchema: { type: 'object' } }] },
};
const reply = (id, result) => JSON.stringify({ jsonrpc: '2.0', id, result });
const said = (id, text) => reply(id, { content: [{ type: 'text', text }] });

function withoutEnd(response, headers, start) {
  const more = () => response.write('x'.repeat(65_536), (error) => error || setImmediate(more));
  response.writeHead(200, headers).write(start, more);
}

/** A server that is sound but for how it answers one method. */
async function serverWith(odd, answer) {
  const { url } = await serve(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method } = await json(request);
    if (method === odd) answer(response, id);
    else response.writeHead(id === undefined ? 202 : 200, JSON_BODY).end(reply(id, RESULTS[method] ?? {}));
  });
  return { ...named, type: 'http', url };
}

async function read(spec) {
  const { gateway, access } = await trialOf(await batchOf(), { servers: [spec] });
  return { gateway, call: (await mcpClient(access.mcpUrls.mine)).callTool({ name: 'read' }) };
}

const STDIO = `require('readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const result = ${JSON.stringify(RESULTS)}[method] ?? { filler: 'x'.repeat(${2 * LIMIT}) };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
})`;

describe("an MCP server's message over the limit", () => {
  const calling = (answer) => () => serverWith('tools/call', answer);

  it.each([
    ['an endless body', calling((response) => withoutEnd(response, JSON_BODY, '{"a":"'))],
    ['an endless event', calling((response) => withoutEnd(response, EVENTS, 'data: '))],
    [
      'a small body that expands',
      calling((response, id) =>
        response
          .writeHead(200, { ...JSON_BODY, 'content-encoding': 'gzip' })
          .end(gzipSync(said(id, 'x'.repeat(2 * LIMIT)))),
      ),
    ],
    ['a line on stdout', () => ({ ...named, type: 'stdio', command: process.execPath, args: ['-e', STDIO] })],
  ])('as %s makes the trial an error with that cause', async (_, spec) => {
    const { gateway, call } = await read(await spec());
    await expect(call).rejects.toThrow('sent a message of over 1 MiB');
    expect(await gateway.stopped).toEqual({ reason: 'fault', message: expect.stringMatching(/"mine".* over 1 MiB/) });
  });

  it('refuses the server when it comes at the start', async () => {
    const spec = await serverWith('tools/list', (response) => withoutEnd(response, EVENTS, 'data: '));
    await expect((await batchOf()).preflight({ models: [], servers: [spec] })).rejects.toThrow('over 1 MiB');
  });

  it('is not what a long stream of smaller events is taken for', async () => {
    const chatter = `: ${'x'.repeat(LIMIT / 2)}\r\n\r\n`.repeat(5);
    const { call } = await read(
      await serverWith('tools/call', (response, id) =>
        response.writeHead(200, EVENTS).end(`${chatter}data: ${said(id, 'whole')}\n\n`),
      ),
    );
    expect((await call).content[0].text).toBe('whole');
  });
});
