import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ProjectFault } from '#core';
import { setupHyperdx, stacksFrom, telemetryProvider } from '#telemetry';
import { saveDashboards, survey } from '../../../evals/dashboard-build/dashboards.ts';
import scoreDashboards from '../../../evals/dashboard-build/EVAL.ts';
import { drillbench, drillbenchJson, repoRoot } from '../../../test/support/drillbench.ts';
import { freePort } from '../../../test/support/free-port.ts';
import { quickSandbox } from '../../../test/support/small-root.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { placeName } from '../src/stacks/place-name.ts';
import { addressesOf } from '../src/stacks/stack-addresses.ts';
import { Turnstile } from '../src/stacks/turnstile.ts';
import { startClickHouse } from './support/clickhouse-stand-in.ts';
import { startHyperdx } from './support/hyperdx-stand-in.ts';
import { callTool, leaseRequest, newCall, SEED, smallEval, sqlValue } from './support/project.ts';

const small = smallEval();
const CHECKSUM = 'SELECT toString(sum(cityHash64(TraceId, SpanId, Timestamp, Duration))) FROM otel_traces';
let clickhouse: Awaited<ReturnType<typeof startClickHouse>>;
beforeAll(async () => {
  clickhouse = await startClickHouse();
  await clickhouse.text('CREATE TABLE default.salaries ENGINE = Memory AS SELECT 1 AS amount');
});
afterAll(async () => {
  await clickhouse[Symbol.asyncDispose]();
  small[Symbol.dispose]();
});

const withPassword = ({ server }) => server.url.replace('//', `//default:${server.password}@`);
const closing = (provider) => Object.assign(provider, { [Symbol.asyncDispose]: provider.close });

/** A root with the small eval, which passes an agent whose answer holds the checksum of the trial's own spans. */
const smallRoot = (files = {}) =>
  tempDir({
    'evals/small-shop/PROMPT.md': '---\nsuite: other\nstage: investigate\nprovider: telemetry\n---\nSum it up.',
    'evals/small-shop/remote/seed.ts': SEED,
    'evals/small-shop/EVAL.ts': `export default async (ctx) =>
      ({ passed: ctx.agentReport.includes(Object.values((await ctx.query(${JSON.stringify(CHECKSUM)}))[0])[0]) });`,
    ...files,
  });

test('the turnstile lets in one key at a time, in turn, and forgets a waiter that gives up', async () => {
  const turnstile = new Turnstile();
  const inside = [];
  const enter = (key, signal = new AbortController().signal) =>
    turnstile.enter(key, signal).then((leave) => inside.push(key) && leave);
  const quitter = new AbortController();
  const [a1, a2, quit, b1, , b2] = [
    enter('a'),
    enter('a'),
    enter('q', quitter.signal),
    enter('b'),
    enter('a'),
    enter('b'),
  ];
  quitter.abort();
  await expect(quit).rejects.toThrow();
  (await a1)();
  await setImmediate();
  expect(inside).toEqual(['a', 'a']);
  (await a2)();
  (await b1)();
  (await b2)();
  await setImmediate();
  expect(inside).toEqual(['a', 'a', 'b', 'b', 'a']);
});

test('a server holds one seed at a time, has the same rows as the snapshot, and gives the timings', async () => {
  await using provider = closing(telemetryProvider({ stacks: [{ clickhouse: clickhouse.server }] }));
  await using embedded = closing(telemetryProvider());
  const first = await provider.lease(leaseRequest(small.evaluation));
  const waiting = provider.lease(leaseRequest(small.evaluation, { seed: 4 }));
  const checksum = await sqlValue(await embedded.lease(leaseRequest(small.evaluation)), CHECKSUM);

  const call = newCall();
  expect((await callTool(first, 'sql', { query: CHECKSUM }, call)).rows).toEqual([[checksum]]);
  await first.state({ toolCalls: [call], httpCalls: [] });
  expect(call.queries).toMatchObject([{ engineMs: 987_654, rowsRead: 4000 }]);
  expect(JSON.stringify([first.variables, first.hostVariables])).not.toContain(clickhouse.server.password);
  for (const query of [
    'SELECT * FROM default.salaries',
    'SELECT * FROM `system`."query_log"',
    "SELECT * FROM merge('default', '.')",
    'SHOW PROCESSLIST',
    'KILL QUERY WHERE 1',
    'DROP TABLE otel_traces',
  ]) {
    await expect(sqlValue(first, query)).rejects.toThrow(/READONLY/);
  }

  await first.release();
  const second = await waiting;
  expect(await sqlValue(second, CHECKSUM)).not.toBe(checksum);
  await second.release();
});

test('--ch-port serves the current trial, with the password of the config, and nothing between trials', async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  const stacks = stacksFrom({ chPort: port, config: { clickhouse: { ...clickhouse.config, port: `${port}` } } });
  await expect(telemetryProvider({ stacks }).lease(leaseRequest(small.evaluation))).rejects.toThrow(
    /choose a free port/,
  );
  await once(probe.close(), 'close');

  await using provider = closing(telemetryProvider({ stacks }));
  const ask = (password = clickhouse.server.password) =>
    fetch(`http://127.0.0.1:${port}/?password=${password}`, { method: 'POST', body: CHECKSUM });
  for (const seed of [3, 4]) {
    const project = await provider.lease(leaseRequest(small.evaluation, { seed }));
    expect((await (await ask()).text()).trim()).toBe(await sqlValue(project, CHECKSUM));
    expect((await ask('guess')).status).toBe(401);
    await project.release();
    expect((await ask()).status).toBe(503);
  }
});

test('flags win over the config, whose password goes to no other server, and a bad URL is not echoed', () => {
  const config = { clickhouse: clickhouse.config };
  expect(stacksFrom({})).toEqual([]);
  expect(stacksFrom({ chUrl: clickhouse.server.url, config })[0].clickhouse).toMatchObject(clickhouse.server);
  expect(stacksFrom({ chUrl: 'http://127.0.0.1:9/mine', config })[0].clickhouse).toEqual({
    url: 'http://127.0.0.1:9',
    database: 'mine',
  });
  expect(() => stacksFrom({ chUrl: 'tcp://me:hunter22@127.0.0.1:9000' })).toThrow(
    /^--ch-url is not an HTTP address(?!.*hunter22)/,
  );
  expect(() => stacksFrom({ chUrl: clickhouse.server.url, chPort: 9 })).toThrow(/give one/);
});

test('a database has one name however it is written, so that commands take turns at it', () => {
  const name = placeName({ url: 'http://localhost:8123' });
  expect(placeName({ url: 'http://127.0.0.1:8123/', database: 'drillbench' })).toBe(name);
  expect(placeName({ url: 'http://localhost:8123', database: 'other' })).not.toBe(name);
  expect(placeName({ url: 'http://localhost.example:8123' })).toBe('http://localhost.example:8123/drillbench');
});

test.each(['eval', 'validate'])('%s stops with the remedy when the server in the config is down', async (command) => {
  const down = { ...clickhouse.config, host: '127.0.0.1', port: `${await freePort()}` };
  using root = smallRoot({
    'eval.config.json': JSON.stringify({ mcps: {}, clickhouse: down }),
    'evals/small-shop/SOLUTION.ts': 'export default async () => "";',
  });
  const agent = command === 'eval' ? ['--agent-command', 'true', '--no-judge', ...quickSandbox] : [];
  const { exitCode, stderr } = await drillbench([command, ...agent, '--root', root.path], { cwd: root.path });
  expect(stderr).toMatch(/ClickHouse at http:\S+ did not answer.*use the embedded engine/s);
  expect([exitCode, stderr.includes('[1/')]).toEqual([2, false]);
});

test("a stack's addresses come from a flag, the slot, the config or the folder's name", () => {
  const found = (hints, known = {}) => {
    const { apiUrl, server } = addressesOf({ env: {}, root: '/src/123456789', ...hints }, known);
    return [apiUrl, server.url];
  };
  const slot = (number) => [`http://localhost:301${number}`, `http://localhost:305${number}`];
  const known = { hyperdxApi: { apiUrl: 'http://127.0.0.1:9' }, clickhouse: clickhouse.config };
  // POSIX gives 930766865 as the cksum of "123456789".
  expect(found({})).toEqual(slot(65));
  expect(found({}, known)).toEqual(['http://127.0.0.1:9', clickhouse.server.url]);
  expect(found({ env: { HDX_DEV_SLOT: '98' } }, known)).toEqual(slot(98));
  expect(found({ apiUrl: 'http://localhost:30199/' }, known)).toEqual(slot(99));
  expect(() => found({ env: { HDX_DEV_SLOT: '100' } })).toThrow(/0 to 99/);
});

test('seed, query and drop work on the cache and on a server', async () => {
  using root = smallRoot();
  const run = (...args) =>
    drillbenchJson([...args, '--root', root.path], { env: { DRILLBENCH_CACHE_DIR: join(root.path, 'cache') } });
  const seeded = (await run('seed', 'small')).json;
  expect(seeded).toEqual({ rows: expect.any(Number), ms: expect.any(Number), cached: false });
  expect((await run('seed', 'small')).json).toMatchObject({ rows: seeded.rows, cached: true });
  const query = (sql) => drillbench(['query', 'small', sql, '--json', '--root', root.path]);
  expect(JSON.parse((await query('SELECT count() AS spans FROM otel_traces')).stdout)).toEqual([{ spans: 4000 }]);
  expect(await query('SELECT nope')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('UNKNOWN_IDENTIFIER'),
  });

  expect((await run('seed', 'small', '--ch-url', withPassword(clickhouse))).json).toMatchObject({
    rows: seeded.rows,
    cached: false,
  });
  expect((await run('drop', 'small', '--ch-url', withPassword(clickhouse))).json).toMatchObject({ dropped: 1 });
  expect(await clickhouse.text("SELECT name FROM system.tables WHERE database IN ('default', 'drillbench')")).toBe(
    'salaries',
  );
});

test('setup-hyperdx keeps what was written by hand, and two stacks are two arms, seeded alike', async () => {
  await using otherClickHouse = await startClickHouse('another-password');
  using main = await startHyperdx();
  using candidate = await startHyperdx();
  const byHand = {
    anchorTime: '2026-03-01T12:00:00Z',
    mcps: { hyperdx: { url: 'http://127.0.0.1:9/mcp', label: 'Mine' }, other: { command: 'true' } },
  };
  using root = smallRoot({ 'eval.config.json': JSON.stringify(byHand) });
  const run = (...args) => drillbenchJson([...args, '--root', root.path], { cwd: root.path });
  const setUp = (hyperdx, database, ...more) =>
    run('setup-hyperdx', '--api-url', hyperdx.apiUrl, '--ch-url', withPassword(database), ...more);

  const first = await setUp(main, clickhouse);
  expect(first.stdout + first.stderr).not.toContain(main.accessKey);
  const ids = main.held.sources.map(({ id }) => id);
  main.held.sources.push({ id: 'theirs', name: 'production', kind: 'log' });
  await setUp(main, clickhouse, '--reset-sources');
  expect(main.held.sources.map(({ name }) => name)).toEqual([
    'production',
    'drillbench-traces',
    'drillbench-logs',
    'drillbench-metrics',
  ]);
  expect(main.held.sources.filter(({ id }) => ids.includes(id))).toEqual([]);
  expect(main.held.connections).toHaveLength(1);
  await setUp(candidate, otherClickHouse, '--name', 'candidate');
  expect(JSON.parse(readFileSync(join(root.path, 'eval.config.json'), 'utf8'))).toMatchObject({
    anchorTime: byHand.anchorTime,
    hyperdxApi: { apiUrl: main.apiUrl },
    mcps: {
      other: { command: 'true' },
      hyperdx: { label: 'Mine', url: `${main.apiUrl}/mcp` },
      candidate: { clickhouse: otherClickHouse.config },
    },
  });
  expect((await run('setup-hyperdx', '--check')).json).toMatchObject({ ok: true, steps: { length: 4 } });

  const agent = `const { mcpServers } = JSON.parse(fs.readFileSync(process.env.DRILLBENCH_MCP_CONFIG));
    const params = { name: "clickstack_sql", arguments: { query: "${CHECKSUM}" } };
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    fetch((mcpServers.hyperdx ?? mcpServers.candidate).url, { method: "POST", headers,
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }) }).then((r) => r.text()).then(console.log)`;
  const { json } = await run(
    'eval',
    '--mcp',
    'hyperdx,candidate',
    '--agent-command',
    `node -e '${agent}'`,
    '--runs',
    '2',
    '--no-judge',
    ...quickSandbox,
  );
  expect(json.trials.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'passed']);
  const answers = (seed) => new Set(json.trials.filter((trial) => trial.seed === seed).map(({ answer }) => answer));
  expect([answers(42).size, answers(43).size, new Set([...answers(42), ...answers(43)]).size]).toEqual([1, 1, 2]);

  candidate[Symbol.dispose]();
  expect(await run('setup-hyperdx', '--check')).toMatchObject({ exitCode: 1, json: { ok: false } });
});

test('setup-hyperdx says what to do when the stack has another account', async () => {
  using hyperdx = await startHyperdx();
  hyperdx.held.account = { email: 'owner@example.test', password: 'Their-own-password-1' };
  const request = { apiUrl: hyperdx.apiUrl, chUrl: clickhouse.server.url, root: '/checkout', env: {} };
  await expect(setupHyperdx(request)).rejects.toThrow(/set HDX_EVAL_EMAIL and HDX_EVAL_PASSWORD/);
  const env = { HDX_EVAL_EMAIL: hyperdx.held.account.email, HDX_EVAL_PASSWORD: hyperdx.held.account.password };
  expect((await setupHyperdx({ ...request, env })).change.hyperdxApi.accessKey).toBe(hyperdx.accessKey);
});

test('dashboards made on HyperDX are scored by the same scorer, removed, and can be graded again', async () => {
  using hyperdx = await startHyperdx();
  await setupHyperdx({ apiUrl: hyperdx.apiUrl, chUrl: withPassword(clickhouse), root: '/checkout', env: {} });
  await using provider = closing(telemetryProvider({ stacks: [{ clickhouse: clickhouse.server, hyperdx }] }));
  const dir = join(repoRoot, 'evals/dashboard-build');
  const mcpServers = [{ type: 'http', name: 'hyperdx', url: `${hyperdx.apiUrl}/mcp` }];
  const request = leaseRequest({ id: 'dashboard-build', dir, source: dir }, { volumeFactor: 0.003, mcpServers });
  const project = await provider.lease(request);
  expect(project.briefing).toContain('describe_source');

  const theirIds = (text) =>
    text.replace(/"(trace|log)s"/g, (_, kind) => `"${hyperdx.held.sources.find((one) => one.kind === kind).id}"`);
  const agent = {
    sql: project.context.query,
    async callTool(name, input) {
      const tool = `clickstack_${name}`;
      const send = async (sent) => ({ content: [{ text: JSON.stringify(hyperdx.tools[tool](sent)) }] });
      const call = { id: 'call', server: 'hyperdx', tool, input: JSON.parse(theirIds(JSON.stringify(input))), send };
      return JSON.parse((await project.aroundOutsideCall(call)).content[0].text);
    },
  };
  const { byCustomers, inProduction, serving } = await survey(agent);
  await saveDashboards(agent, {
    requests: `${byCustomers} AND ${inProduction}`,
    logs: `${serving} AND ${inProduction}`,
    errorLevel: "SeverityText = 'ERROR'",
  });
  hyperdx.tools.clickstack_save_dashboard({ name: "Somebody else's", tiles: [] });

  const state = JSON.parse(JSON.stringify(await project.state()));
  const failures = async ({ context }) =>
    (await scoreDashboards(context)).checks.filter(({ passed }) => !passed).map(({ name }) => name);
  const live = await failures(project);
  expect(live).toContain('Service Health Overview: "Error log lines" shows the true figures');
  expect(live.filter((name) => !name.includes('"Error log'))).toEqual([]);
  await project.release();
  expect(hyperdx.held.dashboards.map(({ name }) => name)).toEqual(["Somebody else's"]);
  expect(await failures(await provider.restore(request, state))).toEqual(live);

  hyperdx[Symbol.dispose]();
  await expect(provider.lease(request)).rejects.toThrow(ProjectFault);
});
