import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { defineTool, ProjectFault, registerSecret } from '#core';
import { MAX_CONNECTIONS, MAX_LOGGED_CHARS, MAX_REQUEST_BYTES } from '../src/limits.ts';
import { batchOf, doorOf, mcpClient, post, trialOf } from './support.ts';

const QUERY = { queryId: 'q', sql: 'SELECT 1', engineMs: 1, rowsRead: 1 };

const tool = (name, run, input = z.object({})) => defineTool({ name, description: `Does ${name}.`, input, run });
const tools = [
  tool(
    'add',
    ({ a, b }, call) => {
      call.noteQuery(QUERY);
      return { sum: a + b };
    },
    z.object({ a: z.number(), b: z.number().default(1) }),
  ),
  tool('echo', ({ text }) => text, z.object({ text: z.string() })),
  tool('refuse', () => Promise.reject(new Error('Try a smaller range.'))),
  tool('break', () => Promise.reject(new ProjectFault('The engine died.'))),
];

async function toolTrial(lists = {}) {
  const project = { toolServers: { calc: { offered: 'always', instructions: 'Add things.', tools } } };
  const trial = await trialOf(await batchOf(), { project, servers: [{ type: 'project', name: 'calc', ...lists }] });
  return { ...trial, client: await mcpClient(trial.access.mcpUrls.calc) };
}

describe("a project's routes", () => {
  const routes = async (request, call) => {
    call.noteQuery(QUERY);
    return Response.json({ inside: call.inside, url: request.url, body: await request.text() }, { status: 201 });
  };

  it("tells the sandbox from the host, and logs only the sandbox's calls until the agent ends", async () => {
    const { gateway } = await trialOf(await batchOf(), { project: { routes } });
    const door = await doorOf(gateway);
    expect(await (await post(`${door}/a?b=1`, 5)).json()).toEqual({
      inside: true,
      url: `${gateway.origin}/a?b=1`,
      body: '5',
    });
    expect(await (await fetch(`${gateway.origin}/host`)).json()).toMatchObject({ inside: false });
    const { httpCalls, usage } = await gateway.finish();
    expect((await fetch(`${door}/later`)).status).toBe(201);
    expect(httpCalls).toMatchObject([
      { target: 'project', method: 'POST', url: '/a?b=1', body: '5', status: 201, queries: [QUERY] },
    ]);
    expect(usage.costUsd).toBeNull();
  });

  it('counts the host as inside when there is no sandbox to speak of', async () => {
    const { gateway } = await trialOf(await batchOf(), { project: { routes }, sandbox: { kind: 'none' } });
    expect(await (await fetch(gateway.origin)).json()).toMatchObject({ inside: true });
  });

  it('closes a connection over the limit, and takes another when one has ended', async () => {
    const { gateway } = await trialOf(await batchOf());
    const open = () => {
      const connection = new PassThrough();
      gateway.accept(connection);
      return connection;
    };
    const connections = Array.from({ length: MAX_CONNECTIONS + 1 }, open);
    expect(connections.findIndex(({ destroyed }) => destroyed)).toBe(MAX_CONNECTIONS);
    await once(connections[0].destroy(), 'close');
    expect(open().destroyed).toBe(false);
  });

  it('refuses a body over the limit, and goes on serving', async () => {
    const { gateway } = await trialOf(await batchOf(), { project: { routes } });
    const door = await doorOf(gateway);
    expect((await fetch(door, { method: 'POST', body: Buffer.alloc(MAX_REQUEST_BYTES + 1) })).status).toBe(413);
    expect((await fetch(door)).status).toBe(201);
    expect((await gateway.finish()).httpCalls.map((call) => call.status)).toEqual([413, 201]);
  });

  it('ends the trial on a fault of ours, and on no other throw', async () => {
    const throwing = ({ url }) =>
      Promise.reject(url.endsWith('/ours') ? new ProjectFault('Disk full.') : new Error('No.'));
    const { gateway } = await trialOf(await batchOf(), { project: { routes: throwing } });
    expect((await fetch(`${gateway.origin}/theirs`)).status).toBe(500);
    expect((await fetch(`${gateway.origin}/ours`)).status).toBe(500);
    expect(await gateway.stopped).toEqual({ reason: 'fault', message: 'Disk full.' });
  });

  it('carries WebSockets', async () => {
    const sockets = new WebSocketServer({ noServer: true });
    const upgrade = (...handshake) => sockets.handleUpgrade(...handshake, (socket) => socket.send('hello'));
    const { gateway } = await trialOf(await batchOf(), { project: { upgrade } });
    const [message] = await once(new WebSocket(`${await doorOf(gateway)}/live`), 'message');
    expect(String(message)).toBe('hello');
    expect((await gateway.finish()).httpCalls).toMatchObject([{ url: '/live', status: 101 }]);
  });
});

describe("a project's tool server", () => {
  it('serves a real client, and logs each call', async () => {
    const { gateway, client } = await toolTrial();
    expect(client.getInstructions()).toBe('Add things.');
    expect((await client.listTools()).tools[0].inputSchema).toMatchObject({ type: 'object', required: ['a'] });
    expect((await client.callTool({ name: 'add', arguments: { a: 2 } })).content[0].text).toBe('{"sum":3}');
    expect((await client.callTool({ name: 'add', arguments: { a: 'x' } })).content[0].text).toMatch(/expected number/);
    expect(await client.callTool({ name: 'refuse' })).toMatchObject({ isError: true });
    const { toolCalls, stop } = await gateway.finish();
    expect(stop).toBeUndefined();
    expect(toolCalls).toMatchObject([
      {
        name: 'mcp__calc__add',
        server: 'calc',
        input: { a: 2 },
        output: '{"sum":3}',
        isError: false,
        queries: [QUERY],
      },
      { isError: true },
      { isError: true, output: 'Try a smaller range.' },
    ]);
    expect(toolCalls[0].id).toMatch(/^[0-9a-f]{16}$/);
  });

  it('ends the trial on a fault of ours', async () => {
    const { gateway, client } = await toolTrial();
    await expect(client.callTool({ name: 'break' })).rejects.toThrow('The engine died.');
    expect(await gateway.stopped).toMatchObject({ reason: 'fault' });
  });

  it('hides and refuses what the lists leave out, with deny winning', async () => {
    const { client } = await toolTrial({ allowTools: ['add', '*e*'], denyTools: ['br*', 'echo'] });
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['add', 'refuse']);
    expect(await client.callTool({ name: 'echo', arguments: { text: 'x' } })).toMatchObject({ isError: true });
  });

  it('refuses to allow a tool that the server lacks', async () => {
    await expect(toolTrial({ allowTools: ['ad'], source: 'a.toml' })).rejects.toThrow(/a.toml.*no tool "ad".*mean add/);
    await expect(toolTrial({ allowTools: ['search_*'] })).rejects.toThrow('no tool that matches "search_*"');
  });

  it("needs the trial's token", async () => {
    const { access } = await toolTrial();
    const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
    expect((await post(access.mcpUrls.calc, ping)).status).toBe(200);
    expect((await post(access.mcpUrls.calc.replace(access.apiKey, 'guess'), ping)).status).toBe(404);
  });

  it('answers malformed messages, and logs input that is too deep as text', async () => {
    const { gateway, access, client } = await toolTrial();
    const url = access.mcpUrls.calc;
    expect((await fetch(url, { method: 'POST', body: '{' })).status).toBe(400);
    expect((await post(url, [null])).status).toBe(400);
    expect((await post(url, Array(33).fill({ id: 1, method: 'ping' }))).status).toBe(413);
    await client.callTool({ name: 'add', arguments: { a: JSON.parse('['.repeat(500) + ']'.repeat(500)) } });
    expect((await gateway.finish()).toolCalls[0].input).toEqual({ truncated: expect.stringContaining('[[[') });
  });

  it('leaves alone what only looks like a key, which may be part of the task', async () => {
    const { client } = await toolTrial();
    const text = `sk-ant-${'a'.repeat(30)}`;
    expect((await client.callTool({ name: 'echo', arguments: { text } })).content[0].text).toBe(text);
  });

  it('gives the agent a long result whole, and logs its start without half a secret', async () => {
    registerSecret('canary-across-the-cut');
    const { gateway, client } = await toolTrial();
    const text = `${'x'.repeat(MAX_LOGGED_CHARS - 12)}canary-across-the-cut${'y'.repeat(1000)}`;
    const result = await client.callTool({ name: 'echo', arguments: { text } });
    expect(result.content[0].text).toBe(text.replace('canary-across-the-cut', '[redacted]'));
    const [call] = (await gateway.finish()).toolCalls;
    expect(call.output.length).toBeLessThan(MAX_LOGGED_CHARS + 50);
    expect(call.output).not.toContain('canary');
  });
});
