import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readEvalConfig, readMcpJson, updateEvalConfig } from '#configs';
import { redact } from '#core';
import { tempDir } from '../../../test/support/temp-dir.ts';

const CONFIG = {
  mcps: {
    main: {
      type: 'http',
      url: 'http://localhost:8080/mcp?token=in-the-query-1',
      headers: { Authorization: 'Bearer in-a-header-2' },
      toolPattern: 'mcp__main__*',
      label: 'Main',
      brandTerms: ['Acme'],
      deniedTools: ['mcp__main__drop_all', 'mcp__copied-from__wipe', 'purge'],
    },
    raw: {
      type: 'stdio',
      command: 'raw-mcp',
      args: ['--api-key', 'in-an-arg-3', '--auth', '--read-only'],
      env: { DB_PASSWORD: 'in-the-env-4', DB_PORT: 8123, DB_TOKEN: `\${FROM_THE_HOST}` },
      toolPattern: 'mcp__raw__select_*',
      enabled: false,
      directAccess: true,
      clickhouse: { host: 'db', port: 9, password: 'per-server-5' },
    },
  },
  plugins: { near: { label: 'Near', dir: 'plugins/near' }, far: { label: 'Far', url: 'https://example.com/far.zip' } },
  scenarios: { 'latency-spike': { tracesSourceId: 't', logsSourceId: 'l' } },
  hyperdxApi: { apiUrl: 'http://localhost:8080', accessKey: 'access-key-6', connectionId: 'c' },
  clickhouse: { host: 'localhost', port: '8123', user: 'default', password: '' },
  anchorTime: '2026-05-08 17:00:00+0200',
  grading: { judgeModel: 'openai:gpt-4o' },
  prices: { 'local:llama': { input: 0, output: 0.5 } },
  site: { title: 'Our board' },
};

async function read(document, reader = readEvalConfig) {
  using dir = tempDir({ 'c.json': JSON.stringify(document) });
  return await reader(join(dir.path, 'c.json'));
}

describe('eval.config.json', () => {
  it('gives every section', async () => {
    const config = await read(CONFIG);
    expect(config).toMatchObject({
      mcps: [
        {
          name: 'main',
          type: 'http',
          enabled: true,
          allowTools: undefined,
          denyTools: ['drop_all', 'wipe', 'purge'],
          brandTerms: ['Acme'],
        },
        {
          name: 'raw',
          enabled: false,
          allowTools: ['select_*'],
          env: { DB_PORT: '8123' },
          directAccess: true,
          clickhouse: { port: '9' },
        },
      ],
      plugins: [{ name: 'near', dir: join(config.path, '../plugins/near') }, CONFIG.plugins.far],
      scenarios: CONFIG.scenarios,
      hyperdxApi: CONFIG.hyperdxApi,
      clickhouse: CONFIG.clickhouse,
      anchorTime: '2026-05-08T15:00:00.000Z',
      judgeModel: 'openai/gpt-4o',
      prices: { 'local/llama': { input: 0, output: 0.5 } },
      site: CONFIG.site,
    });
  });

  it('registers its credentials, and nothing else', async () => {
    await read(CONFIG);
    const secrets = ['in-the-query-1', 'in-a-header-2', 'in-an-arg-3', 'in-the-env-4', 'per-server-5', 'access-key-6'];
    expect(secrets.map(redact)).toEqual(secrets.map(() => '[redacted]'));
    const harmless = `--read-only \${FROM_THE_HOST} localhost`;
    expect(redact(harmless)).toBe(harmless);
  });

  it('may be missing only when it is optional', async () => {
    using dir = tempDir();
    const path = join(dir.path, 'c.json');
    expect(await readEvalConfig(path, { optional: true })).toMatchObject({ mcps: [], plugins: [], prices: {} });
    await expect(readEvalConfig(path)).rejects.toThrow('no such file');
  });

  it.each([
    [{ plugin: {} }, 'unknown key "plugin"; did you mean plugins?'],
    [{ mcps: { a: { command: 'x', denyTools: [] } } }, 'mcps.a: unknown key "denyTools"'],
    [{ mcps: { a: { type: 'http' } } }, 'mcps.a.url is missing'],
    [{ mcps: { a: { type: 'stdio', command: 'x', url: 'http://localhost' } } }, 'mcps.a: a stdio server takes no url'],
    [{ mcps: { a: { url: `http://127.0.0.1:\${PORT}/mcp` } } }, 'mcps.a.command is missing'],
    [{ mcps: { all: { command: 'x' } } }, 'mcps: the name "all" will not do'],
    [{ plugins: { none: { dir: 'x' } } }, 'plugins: the name "none" will not do'],
    [
      { plugins: { p: { dir: 'x', url: 'https://example.com' } } },
      'plugins.p is not valid; give exactly one of url and dir',
    ],
    [{ anchorTime: '2026-05-08T15:00:00' }, 'anchorTime is "2026-05-08T15:00:00"; give a time with its zone'],
    [{ grading: { judgeModel: 'google:gemini' } }, 'grading.judgeModel: unknown model provider "google"'],
  ])('refuses %j', async (document, message) => {
    await expect(read(document)).rejects.toThrow(`c.json: ${message}`);
  });

  it('names the line of a stray comma', async () => {
    using dir = tempDir({ 'c.json': '{\r\n  "mcps": {},\r\n}' });
    await expect(readEvalConfig(join(dir.path, 'c.json'))).rejects.toThrow(/not valid JSON \(.* at line 3\);/);
  });
});

describe('updating it', () => {
  it('keeps what was written by hand, under writers at the same time', async () => {
    using dir = tempDir({ 'c.json': JSON.stringify(CONFIG, null, '\t') });
    const path = join(dir.path, 'c.json');
    await Promise.all([
      updateEvalConfig(path, { mcps: { main: { url: 'http://localhost:9/mcp' } } }),
      updateEvalConfig(path, { anchorTime: '2027-01-01T00:00:00Z' }),
      updateEvalConfig(path, { site: null }),
    ]);
    const mcps = { ...CONFIG.mcps, main: { ...CONFIG.mcps.main, url: 'http://localhost:9/mcp' } };
    const expected = { ...CONFIG, mcps, anchorTime: '2027-01-01T00:00:00Z', site: undefined };
    expect(readFileSync(path, 'utf8')).toBe(`${JSON.stringify(expected, null, '\t')}\n`);
  });

  it('makes a new file private, and refuses a change that would spoil it', async () => {
    using dir = tempDir();
    const path = join(dir.path, 'new/c.json');
    await updateEvalConfig(path, { site: { title: 'Ours' } });
    expect(statSync(path).mode & 0o777).toBe(0o600);
    await expect(updateEvalConfig(path, { mcps: { a: {} } })).rejects.toThrow('mcps.a.command is missing');
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ site: { title: 'Ours' } });
  });
});

describe('.mcp.json', () => {
  it("gives each transport, and passes over other clients' keys", async () => {
    const mcpServers = {
      files: { command: 'npx', args: ['files'], autoApprove: [], disabled: true },
      events: { type: 'sse', url: `\${EVENTS_URL:-http://localhost:1}/sse`, denyTools: ['purge'] },
    };
    expect(await read({ mcpServers }, readMcpJson)).toMatchObject([
      { name: 'files', type: 'stdio', command: 'npx', enabled: false },
      { name: 'events', type: 'http', url: mcpServers.events.url, denyTools: ['purge'], enabled: true },
    ]);
  });

  it('names every bad entry at once', async () => {
    await expect(read({ mcpServers: { a: {}, b: { type: 'sse' } } }, readMcpJson)).rejects.toMatchObject({
      problems: [expect.stringContaining('mcpServers.a.command'), expect.stringContaining('mcpServers.b.url')],
    });
    await expect(read({ servers: {} }, readMcpJson)).rejects.toThrow('mcpServers is missing');
  });
});
