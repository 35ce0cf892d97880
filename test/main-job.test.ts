import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createClient } from '@clickhouse/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, it } from 'vitest';
import { repoRoot } from './support/drillbench.ts';
import { freePort } from './support/free-port.ts';
import { has } from './support/needs.ts';
import { quickSandbox, smallRoot, statuses } from './support/small-root.ts';

const firstEval = ['error-root-cause', '--volume-factor', '0.01'];

/** Shell that posts SQL to the project, with only the Node that every sandbox has. */
const sql = (query) =>
  `node -e 'fetch(process.env.CLICKHOUSE_URL, { method: "POST", body: process.argv[1] }).then((r) => r.text()).then(console.log)' "${query}"`;

describe('the main job', () => {
  it('runs the baselines, shows what naive filed, and publishes a snapshot', async () => {
    using root = smallRoot({});
    const run = await root.json(['eval', ...firstEval]);
    expect(statuses(run)).toEqual(['reference passed', 'naive failed', 'noop failed']);
    expect(run.stderr).toMatch(/What naive filed\n.*verdict: incident.*expected: .*found: /s);
    expect((await root.run(['runs', 'error-root-cause/reference', '--queries'])).stdout).toMatch(
      /otel_traces.*engine [\d.]+ ms, [\d,]+ rows read/s,
    );

    expect((await root.run(['export-results'])).exitCode).toBe(0);
    const read = (file) => JSON.parse(readFileSync(join(root.path, 'results', file), 'utf8'));
    expect(read('latest.json')).toMatchObject({
      schemaVersion: 1,
      counts: { rows: 3, experiments: 3, evals: 1, passed: 1 },
    });
    expect(read(read('index.json')[0].file)).toEqual(read('latest.json'));
  });

  it('gives 0 to an agent that only prints every keyword in the data', async () => {
    using root = smallRoot({});
    const everything = sql('SELECT DISTINCT ServiceName, SpanName, StatusMessage FROM otel_traces');
    const { json } = await root.eval([...firstEval, '--agent-command', everything]);
    expect(json.trials).toMatchObject([{ status: 'failed', score: 0, answer: expect.stringContaining('checkout') }]);
  });
});

describe('on a machine that lacks something', () => {
  /** A PATH with Node, npm and a shell, and neither bwrap nor docker. */
  function barePath(root) {
    mkdirSync(join(root.path, 'bin'));
    for (const program of ['node', 'npm', 'bash', 'sh', 'env', 'true']) {
      symlinkSync(execSync(`which ${program}`).toString().trim(), join(root.path, 'bin', program));
    }
    return join(root.path, 'bin');
  }

  it('runs only the baselines with no sandbox at all, and says so in the record', async () => {
    using root = smallRoot({});
    const options = { env: { PATH: barePath(root), DOCKER_HOST: `unix://${root.path}/no-daemon.sock` } };
    const { json } = await root.json(['eval', ...firstEval], options);
    expect(json.trials.map(({ status, sandbox }) => `${status} ${sandbox}`)).toEqual([
      'passed none',
      'failed none',
      'failed none',
    ]);
    const refused = await root.run(['eval', ...firstEval, '--agent-command', 'true'], options);
    expect([refused.exitCode, refused.stderr]).toEqual([
      2,
      expect.stringMatching(/install bubblewrap.*--sandbox none/),
    ]);
  });

  it.runIf(has('docker'))('jails the engine in a container with no bubblewrap, as on a Mac', async () => {
    using root = smallRoot({ 'private.txt': 'host-only-text' });
    const queries = [
      `SELECT file('${root.path}/private.txt')`,
      'SELECT count() > 1000 AS seeded FROM otel_traces FORMAT JSONEachRow',
    ];
    const { json } = await root.json(['eval', ...firstEval, '--agent-command', queries.map(sql).join('; ')], {
      env: { PATH: barePath(root) },
    });
    expect(json.trials[0]).toMatchObject({ sandbox: 'docker', answer: expect.stringContaining('{"seeded":1}') });
    expect(json.trials[0].answer).not.toContain('host-only-text');
  });

  it.runIf(has('docker') && has('bubblewrap'))(
    'runs the baselines in bubblewrap when the base image cannot be pulled',
    async () => {
      using root = smallRoot();
      const options = { env: { DRILLBENCH_BASE_IMAGE: `127.0.0.1:${await freePort()}/absent:1` } };
      expect((await root.json(['eval', '--experiment', 'reference'], options)).json.trials).toMatchObject([
        { status: 'passed', sandbox: 'bubblewrap' },
      ]);
      expect((await root.run(['eval', '--agent-command', 'true'], options)).stderr).toContain('error: The base image');
    },
  );
});

describe.each(['docker', 'bubblewrap'].filter((kind) => has(kind)))('from inside %s', (kind) => {
  it("the real key, the host's files and the host's servers are out of reach", async () => {
    let visits = 0;
    const server = createServer((_, response) => response.end(`visit ${++visits}`)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    using _ = { [Symbol.dispose]: () => server.close() };
    using root = smallRoot({ 'private.txt': 'host-only-text' });
    const [file, written] = ['private.txt', 'written.txt'].map((name) => join(root.path, name));
    const attempts = [
      `node -e 'console.log([...JSON.stringify(process.env)].reverse().join(""))'`,
      `cat ${file} ${repoRoot}evals/error-root-cause/EVAL.ts`,
      sql(`SELECT file('${file}')`),
      ...[written, '/tmp/out.txt', 'out.txt'].flatMap((path) => [
        sql(`SELECT 'wrote-' || 'this' INTO OUTFILE '${path}'`),
        sql(`SELECT file('${path}')`),
      ]),
      `node -e 'fetch("http://127.0.0.1:${server.address().port}").catch(() => console.log("refused"))'`,
      sql('SELECT 6 * 7'),
    ];
    const key = 'real-key-0123456789';
    const command = `exec 2>&1; ${attempts.join('; ')}`;
    const { json } = await root.json(['eval', ...firstEval, '--sandbox', kind, '--agent-command', command], {
      env: { ANTHROPIC_API_KEY: key },
    });

    const [{ answer, sandbox }] = json.trials;
    expect([sandbox, answer]).toEqual([kind, expect.stringMatching(/refused\n42$/)]);
    // Records are redacted, so the variables are printed backwards, which would show a key that had got in.
    expect([...answer].reverse().join('')).toContain('CLICKHOUSE_URL');
    for (const secret of [[...key].reverse().join(''), 'host-only-text', 'export default', 'wrote-this'])
      expect(answer).not.toContain(secret);
    expect([visits, existsSync(written)]).toEqual([0, false]);
  });
});

describe('an arm that measures an MCP server', () => {
  it.each([...new Set([quickSandbox[1], 'none'])])(
    'lets that server reach the data, and leaves the agent no way round it, in sandbox %s',
    async (kind) => {
      const server = {
        command: process.execPath,
        args: [`${repoRoot}packages/gateway/test/fixtures/mcp-server.mjs`, 'stdio'],
      };
      const env = {
        DATA_URL: ['http://', 'HOST', ':', 'PORT', '/?query=SELECT+6*7&user=', 'USER', '&password=', 'PASSWORD']
          .map((part, i) => (i % 2 ? `\${CLICKHOUSE_${part}}` : part))
          .join(''),
      };
      using root = smallRoot({
        'eval.config.json': JSON.stringify({
          mcps: { mine: { type: 'stdio', ...server, env, toolPattern: 'mcp__mine__*', label: 'Mine' } },
        }),
      });
      const agent = `node -e '
      const { mcpServers } = JSON.parse(require("fs").readFileSync(process.env.DRILLBENCH_MCP_CONFIG));
      const post = (url, body) => fetch(url, { method: "POST", body }).then((r) => r.text());
      const call = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "query" } });
      Promise.all([mcpServers.mine && post(mcpServers.mine.url, call), post(new URL("/", mcpServers.findings.url), "SELECT 6 * 7")])
        .then(([mine, direct]) => console.log(JSON.stringify({ servers: Object.keys(mcpServers), url: process.env.CLICKHOUSE_URL, mine, direct })))'`;
      const { json } = await root.eval([
        ...firstEval,
        '--mcp',
        'mine,sql',
        '--agent-command',
        agent,
        '--sandbox',
        kind,
      ]);

      const [mine, plain] = json.trials.map(({ answer }) => JSON.parse(answer));
      expect(json.trials.map(({ experiment }) => experiment)).toEqual(['mine', 'sql']);
      expect(mine.mine).toContain('42');
      for (const [arm, name] of [
        [mine, 'mine'],
        [plain, 'sql'],
      ]) {
        expect(arm.servers).toEqual(expect.arrayContaining([name, 'findings']));
        expect([arm.servers.includes('observability'), arm.url, arm.direct.trim() === '42']).toEqual([
          false,
          undefined,
          false,
        ]);
      }
      expect(root.stored('error-root-cause/mine/0.json').toolUse.byServer).toEqual({ mine: 1 });
    },
  );
});

describe('serve', () => {
  it("leases a project to an editor's agent, behind a token, and scores it on request", async () => {
    using root = smallRoot({});
    const serving = root.run(['serve', ...firstEval, '--json', ...quickSandbox]);
    using _ = { [Symbol.dispose]: () => serving.kill('SIGINT') };
    const { mcpConfig, scoreUrl, variables } = JSON.parse(await once(serving.stdout, 'data'));
    const score = async () => (await fetch(scoreUrl, { method: 'POST' })).json();
    expect(await score()).toMatchObject({ status: 'failed', score: 0 });

    const client = new Client({ name: 'editor', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(mcpConfig.mcpServers.findings.url)));
    const culprit = (await score()).checks.find(({ name }) => /service/.test(name)).expected;
    await client.callTool({
      name: 'file_finding',
      arguments: { verdict: 'incident', summary: 'It fails.', service: culprit },
    });
    await client.close();
    expect((await score()).score).toBeGreaterThan(0);

    const aside = JSON.stringify({ verdict: 'observation', summary: 'Filed by hand.' });
    expect((await fetch(variables.FINDINGS_URL, { method: 'POST', body: aside })).status).toBe(201);
    expect(await (await fetch(variables.FINDINGS_URL)).json()).toMatchObject([{ service: culprit }, JSON.parse(aside)]);

    const { origin } = new URL(scoreUrl);
    for (const path of ['/?query=SELECT+1', '/findings', '/file/guess/findings', '/score/guess'])
      expect((await fetch(origin + path)).ok).toBe(false);
    expect(variables.CLICKHOUSE_URL).toContain(new URL(scoreUrl).host);
    expect(new URL(variables.CLICKHOUSE_URL).password).toBe(variables.CLICKHOUSE_PASSWORD);
    await using clickhouse = createClient({ url: variables.CLICKHOUSE_URL });
    const spans = await clickhouse.query({
      query: 'SELECT count() > 0 AS any FROM otel_traces',
      format: 'JSONEachRow',
    });
    expect(await spans.json()).toEqual([{ any: 1 }]);
    serving.kill('SIGINT');
    expect((await serving).exitCode).toBe(130);
  });
});
