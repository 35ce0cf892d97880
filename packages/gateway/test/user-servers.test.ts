// biome-ignore-all lint/suspicious/noTemplateCurlyInString: server settings refer to variables in this form
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { chooseSandbox } from '#sandbox';
import { has } from '../../../test/support/needs.ts';
import { batchOf, kept, mcpClient, serve, TRACE, trialOf } from './support.ts';

const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));
const command = (...args) => ({ command: process.execPath, args: [fixture('mcp-server.mjs'), ...args] });
const named = { name: 'mine', source: 'servers.json' };
const STDIO = { ...named, type: 'stdio', ...command('stdio') };
const started = (mode, port = '${PORT}') => ({
  ...named,
  type: 'http',
  url: `http://127.0.0.1:${port}/mcp`,
  start: command(mode, port),
});

const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());

async function unusedPort() {
  const { port, close } = await serve(() => {});
  close();
  return String(port);
}

async function use(gateways, spec, more) {
  const { gateway, access } = await trialOf(gateways, { servers: [spec], ...more });
  const client = await mcpClient(access.mcpUrls.mine);
  return { gateway, client, call: async (name) => JSON.parse((await client.callTool({ name })).content[0].text) };
}

describe.each([
  ['stdio', STDIO],
  ['streamable HTTP', started('http')],
  ['SSE', started('sse')],
])('a server over %s', (_name, spec) => {
  it('is passed on whole, with the trace of each call, and ends with its trial', async () => {
    const headers = { baggage: 'experiment=1', 'x-datadog-tags': '_dd.p.llmobs_ml_app=app,_dd.p.tid=0' };
    const lists = { denyTools: ['die'], headers: { traceparent: 'stale' } };
    const { gateway, client, call } = await use(
      await batchOf(),
      { ...spec, ...lists },
      { trace: { ...TRACE, headers } },
    );
    expect(client.getInstructions()).toBe('Look first.');
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['look', 'query', 'linger']);
    expect(await client.callTool({ name: 'die' })).toMatchObject({ isError: true });
    expect((await client.getPrompt({ name: 'triage' })).messages[0].content.text).toBe('Triage.');
    expect((await client.readResource({ uri: 'docs://guide' })).contents[0].text).toBe('A guide.');
    await expect(client.getPrompt({ name: 'absent' })).rejects.toThrow('not found');

    const seen = await call('look');
    const { toolCalls, stop } = await gateway.finish();
    const parent = BigInt(`0x${toolCalls[1].id}`);
    expect(stop).toBeUndefined();
    expect(seen.meta).toEqual({
      baggage: 'experiment=1',
      traceparent: `00-${TRACE.traceId}-${toolCalls[1].id}-01`,
      tracestate: expect.stringContaining(`dd=s:1;p:${toolCalls[1].id};t.tid:0af7651916cd43dd;`),
      'x-datadog-trace-id': '9532127138774266268',
      'x-datadog-parent-id': `${parent}`,
      'x-datadog-sampling-priority': '1',
      'x-datadog-tags': `_dd.p.tid=0af7651916cd43dd,_dd.p.llmobs_parent_id=${parent},_dd.p.llmobs_trace_id=${BigInt(`0x${TRACE.traceId}`)},_dd.p.llmobs_ml_app=app`,
    });
    if (spec.type === 'http') expect(seen.headers).toMatchObject(seen.meta);
    expect(isRunning(seen.pid)).toBe(true);
    await gateway[Symbol.asyncDispose]();
    expect(isRunning(seen.pid)).toBe(false);
  });

  it('makes the trial an error when it dies', async () => {
    const { gateway, call } = await use(await batchOf(), spec);
    await expect(call('die')).rejects.toThrow('MCP server "mine"');
    expect((await gateway.stopped).reason).toBe('fault');
  });
});

describe('a server on the host', () => {
  it("reaches the trial's data, and its queries are logged with the call", async () => {
    const query = { queryId: 'q', sql: 'SELECT 1', engineMs: 1, rowsRead: 1 };
    const project = (origin) => ({
      variables: { DATA_URL: 'not for the host' },
      hostVariables: { DATA_URL: `${origin}/rows` },
      routes(_request, call) {
        call.noteQuery(query);
        return new Response(`inside: ${call.inside}`);
      },
    });
    const { gateway, call } = await use(await batchOf(), { ...STDIO, env: { DATA_URL: '${DATA_URL}' } }, { project });
    expect(await call('query')).toBe('inside: false');
    expect(await gateway.finish()).toMatchObject({ httpCalls: [], toolCalls: [{ queries: [query] }] });
  });

  it('can echo none of its credentials to the agent, and is given no model key', async () => {
    const env = { FROM_HOST: 'canary-host-value', INHERITED_TOKEN: 'canary-inherited', OPENAI_API_KEY: 'canary-model' };
    const spec = started('http');
    spec.headers = { Authorization: 'Bearer ${FROM_HOST}', 'X-Api-Key': 'canary-header', 'X-Tenant': '${TENANT}' };
    spec.start.args.push('--api-key', 'canary-flag', '--token=canary-joined');
    spec.start.env = { MY_SECRET: 'canary-env', DSN: 'postgres://me:canary-in-url@db/x', LEVEL: '${LEVEL:-debug}' };
    const { call } = await use(await batchOf({ env }), spec, {
      project: { variables: { TENANT: 'tenant-of-the-trial' } },
    });
    const seen = await call('look');
    expect(JSON.stringify(seen)).not.toContain('canary');
    expect(seen.headers).toMatchObject({ authorization: 'Bearer [redacted]', 'x-tenant': 'tenant-of-the-trial' });
    expect(seen.env).toMatchObject({ LEVEL: 'debug', INHERITED_TOKEN: '[redacted]' });
    expect(seen.env).not.toHaveProperty('OPENAI_API_KEY');
  });

  it('on a fixed port is started once, again after it dies, and stopped only by the batch that started it', async () => {
    const spec = started('http', await unusedPort());
    const gateways = await batchOf();
    await gateways.preflight({ models: [], servers: [spec] });
    const [first, second] = await Promise.all([use(gateways, spec), use(gateways, spec)]);
    const { pid } = await first.call('look');
    expect((await second.call('look')).pid).toBe(pid);

    const guest = await batchOf();
    expect((await (await use(guest, spec)).call('look')).pid).toBe(pid);
    await guest[Symbol.asyncDispose]();
    expect(isRunning(pid)).toBe(true);

    await expect(first.call('die')).rejects.toThrow('MCP server "mine"');
    expect((await first.gateway.stopped).reason).toBe('fault');
    const next = await (await use(gateways, spec)).call('look');
    expect(next.pid).not.toBe(pid);
    await gateways[Symbol.asyncDispose]();
    expect(isRunning(next.pid)).toBe(false);
  });

  it('is stopped, with its children, when we are killed', async () => {
    const argv = ['--import', 'tsx', fixture('hold-server.ts'), JSON.stringify(started('http'))];
    const batch = spawn(process.execPath, argv, {
      env: { PATH: process.env.PATH },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void batch.kill('SIGKILL'));
    const pids = JSON.parse(await once(batch.stdout, 'data'));
    expect(pids.map(isRunning)).toEqual([true, true]);
    batch.kill('SIGKILL');
    await vi.waitFor(() => expect(pids.map(isRunning)).toEqual([false, false]), { timeout: 60_000, interval: 250 });
  });
});

describe('a server that cannot work is named before any trial', () => {
  const script = (source) => ({ ...STDIO, args: ['-e', source] });

  it.each([
    ['crashes', script('console.error("No database."); process.exit(3)'), /exited with 3: No database/],
    ['is not installed', { ...STDIO, command: 'no-such-program' }, /not found/],
    [
      'is not installed, and needs a project',
      { ...STDIO, command: 'no-such-program', env: { A: '${DATA_URL}' } },
      /no program/,
    ],
    ['has no folder', { ...STDIO, cwd: '/no/such/folder' }, /could not start in \/no\/such/],
    ['exits before it listens', { ...started('http'), start: script('console.log("Port taken.")') }, /Port taken/],
    ['has a command and is not local', { ...started('http'), url: 'http://mcp.invalid/' }, /loopback/],
    ['lacks an allowed tool', { ...STDIO, allowTools: ['lok'] }, /did you mean look/],
  ])('when it %s', async (_name, spec, message) => {
    const checking = (await batchOf()).preflight({ models: [], servers: [spec] });
    await expect(checking).rejects.toThrow(message);
    await expect(checking).rejects.toMatchObject({
      name: 'ConfigError',
      message: expect.stringMatching(/^servers.json: MCP server "mine"/),
    });
  });

  it.each([script('setInterval(() => {}, 1000)'), started('mute')])(
    'when it never answers over $type',
    async (spec) => {
      const gateways = await batchOf({ serverStartMs: 1000 });
      await expect(gateways.preflight({ models: [], servers: [spec] })).rejects.toThrow('no answer in 1 s');
    },
  );

  it('when nothing listens at its URL, even though its headers need a project', async () => {
    const spec = {
      ...named,
      type: 'http',
      url: `http://127.0.0.1:${await unusedPort()}/mcp`,
      headers: { a: '${DATA_URL}' },
    };
    await expect((await batchOf()).preflight({ models: [], servers: [spec] })).rejects.toThrow('ECONNREFUSED');
  });

  it('or at its first trial, when a variable is nowhere to be found', async () => {
    const spec = { ...STDIO, env: { A: '${DATA_ULR}' } };
    await expect(use(await batchOf(), spec, { project: { variables: { DATA_URL: 'x' } } })).rejects.toThrow(
      /DATA_ULR.*DATA_URL/,
    );
  });
});

describe("a workdir's own server", () => {
  const env = { HOST_ONLY: 'from-the-host' };

  it('over HTTP reaches only an allowed host, with no host variable', async () => {
    const port = await unusedPort();
    const network = { resolve: async () => ['203.0.113.5'], dial: () => connect(Number(port), '127.0.0.1') };
    const gateways = await batchOf({ env, network });
    await gateways.preflight({ models: [], servers: [started('http', port)] });
    const spec = {
      ...named,
      type: 'http',
      untrusted: true,
      url: 'http://mcp.test/mcp',
      headers: { 'x-got': '${HOST_ONLY}' },
    };
    const { call } = await use(gateways, spec, { allowHosts: ['mcp.test'] });
    expect((await call('look')).headers['x-got']).toBe('${HOST_ONLY}');
    await expect(use(gateways, spec)).rejects.toThrow('not an allowed host');
    await expect(use(gateways, { ...spec, url: `http://127.0.0.1:${port}/mcp` }, { allowWeb: true })).rejects.toThrow(
      'private',
    );
    await expect(use(gateways, { ...started('http'), untrusted: true })).rejects.toThrow('cannot start a command');
  });

  it.runIf(has('bubblewrap'))('over stdio runs inside the sandbox', async () => {
    const { gateway } = await trialOf(await batchOf({ env }), { project: { variables: { OWN: 'own' } } });
    const backend = await chooseSandbox('bubblewrap');
    const sandbox = kept(await backend.start({ tools: [], env: {}, door: gateway }));
    const content = `require('readline').createInterface(process.stdin).on('line', (line) => {
      const { id, params } = JSON.parse(line);
      const text = [process.cwd(), process.env.GOT].join(' ');
      const greeting = { protocolVersion: params?.protocolVersion, capabilities: {}, serverInfo: { name: 's', version: '1' } };
      const result = { ...greeting, tools: [{ name: 'where' }], content: [{ type: 'text', text }] };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
    });`;
    await sandbox.writeFiles([{ path: 'tools/server.cjs', content }]);
    const spec = {
      ...STDIO,
      runIn: 'sandbox',
      command: 'node',
      args: ['server.cjs'],
      cwd: 'tools',
      env: { GOT: '${OWN} ${HOST_ONLY}' },
    };
    const client = await mcpClient((await gateway.connect([spec], sandbox)).mcpUrls.mine);
    expect((await client.callTool({ name: 'where' })).content[0].text).toBe(
      `${sandbox.workspace}/tools own \${HOST_ONLY}`,
    );
  });
});
