import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createClient } from '@clickhouse/client';
import { getRequestListener } from '@hono/node-server';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Project, redact } from '#core';
import { telemetryProvider } from '#telemetry';
import { has } from '../../../test/support/needs.ts';
import { leaseRequest, NOW, newCall, smallEval } from './support/project.ts';

const python = process.env.DRILLBENCH_TEST_PYTHON ?? 'python3';
const hasDriver = has('clickhouse-connect', () => spawnSync(python, ['-c', 'import clickhouse_connect']).status === 0);

const small = smallEval();
const provider = telemetryProvider();
const calls = [];
let project: Project;
const server = createServer(
  getRequestListener(
    (request) => {
      calls.push(newCall(false));
      return project.routes(request, calls.at(-1));
    },
    { overrideGlobalObjects: false },
  ),
);
let origin: string;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
  project = await provider.lease(leaseRequest(small.evaluation, { origin }));
});
afterAll(async () => {
  server.close().closeAllConnections();
  await provider.close();
  small[Symbol.dispose]();
});

const fromSandbox = (to, path, init) => to.routes(new Request(origin + path, init), newCall());

test('the sandbox gets a bare origin that needs no password, and is told the time', async () => {
  expect(project.variables.CLICKHOUSE_URL).toBe(origin);
  expect(redact(project.hostVariables.CLICKHOUSE_PASSWORD)).toBe('[redacted]');
  expect(project.briefing).toContain(NOW);
  expect(JSON.stringify([project.variables, project.briefing])).not.toContain(
    project.hostVariables.CLICKHOUSE_PASSWORD,
  );
  expect(await (await fromSandbox(project, '/?query=SELECT+count()+FROM+otel_traces')).text()).toBe('4000\n');
  expect(await (await fromSandbox(project, '/ping')).text()).toBe('Ok.\n');
});

test('rows read are recorded in every format, also when two trials query at once', async () => {
  const other = await provider.lease(leaseRequest(small.evaluation, { origin }));
  const rowsRead = async (to, body) => {
    const call = newCall();
    await to.routes(new Request(origin, { method: 'POST', body }), call);
    return call.queries.map((query) => query.rowsRead);
  };
  const spans = 'SELECT max(Duration) FROM otel_traces FORMAT';
  for (const format of ['TSV', 'Native', 'JSONEachRow', 'Parquet', 'JSON'])
    expect(await rowsRead(project, `${spans} ${format}`), format).toEqual([4000]);
  const slow = 'SELECT sum(number), sleep(0.2) FROM numbers(77) FORMAT CSV';
  expect(await Promise.all([rowsRead(project, slow), rowsRead(other, `${spans} Native`)])).toEqual([[77], [4000]]);
  await other.release();
});

test('a caller on the host needs the password, for findings too', async () => {
  for (const path of ['/?query=SELECT+1', '/?query=SELECT+1&password=guess', '/findings']) {
    expect((await fetch(origin + path)).status).toBe(401);
  }
  const headers = { 'X-ClickHouse-Key': project.hostVariables.CLICKHOUSE_PASSWORD };
  expect(await (await fetch(`${origin}/?query=SELECT+1`, { headers })).text()).toBe('1\n');
});

test('without direct access the sandbox can file findings but not query, and when live it is told no time', async () => {
  const closed = await provider.lease(leaseRequest(small.evaluation, { origin, directAccess: false, live: true }));
  expect(closed.variables).not.toHaveProperty('CLICKHOUSE_URL');
  expect(closed.briefing).not.toMatch(/CLICKHOUSE_URL|2026/);
  expect((await fromSandbox(closed, '/?query=SELECT+1')).status).toBe(403);
  const body = JSON.stringify({ verdict: 'healthy', summary: 'All is well.' });
  expect((await fromSandbox(closed, '/findings', { method: 'POST', body })).status).toBe(201);
  expect(closed.context.findings).toHaveLength(1);
  expect(project.context.findings).toHaveLength(0);
});

test('a setting in the URL lifts no limit, and an unknown one is an error', async () => {
  const ask = (settings) =>
    fromSandbox(project, `/?${settings}`, { method: 'POST', body: "SELECT getSetting('max_execution_time')" });
  expect(await (await ask('max_execution_time=0&readonly=0')).text()).toBe('30\n');
  const refused = await ask('allow_ddl=1');
  expect([refused.status, refused.headers.get('x-clickhouse-exception-code')]).toEqual([400, '164']);
  expect((await ask('param_a%20%3D1%2Creadonly=0')).status).toBe(400);
});

test('@clickhouse/client works, with parameters, compression and errors', async () => {
  const compression = { request: true, response: true };
  await using client = createClient({ url: project.hostVariables.CLICKHOUSE_URL, compression, log: { level: 127 } });
  expect(await client.ping({ select: true })).toEqual({ success: true });
  const query =
    'SELECT count() AS spans, {odd:String} AS odd FROM otel_traces WHERE ServiceName IN {names:Array(String)}';
  const odd = "it's\ta \\ test";
  const result = await client.query({ query, query_params: { names: ['web'], odd }, format: 'JSONEachRow' });
  expect(await result.json()).toEqual([{ spans: 2000, odd }]);
  expect(calls.at(-1).queries).toMatchObject([
    { sql: expect.stringContaining(query), queryId: result.response_headers['x-clickhouse-query-id'] },
  ]);
  await expect(client.query({ query: 'SELECT nope FROM otel_logs' })).rejects.toMatchObject({
    code: '47',
    type: 'UNKNOWN_IDENTIFIER',
  });
  await expect(client.command({ query: 'DROP TABLE otel_logs' })).rejects.toMatchObject({ type: 'READONLY' });
});

test.runIf(hasDriver)('clickhouse-connect works, as mcp-clickhouse uses it', async () => {
  const script = `
import json, os, clickhouse_connect
e = os.environ
client = clickhouse_connect.get_client(host=e['CLICKHOUSE_HOST'], port=int(e['CLICKHOUSE_PORT']),
    username=e['CLICKHOUSE_USER'], password=e['CLICKHOUSE_PASSWORD'], client_name='mcp_clickhouse')
readonly = {'readonly': client.server_settings['readonly'].value}
row = client.query('SELECT * FROM otel_traces WHERE ServiceName = {s:String} LIMIT 1', {'s': 'web'}, settings=readonly).first_item
try:
    client.query('SELECT nope FROM otel_logs')
except Exception as error:
    failure = str(error)
print(json.dumps({
    'databases': client.command('SHOW DATABASES'),
    'tables': client.query("SELECT name, total_rows FROM system.tables WHERE database = 'default' AND name LIKE '%traces'").result_rows,
    'columns': len(client.query("SELECT name FROM system.columns WHERE table = 'otel_logs'").result_rows),
    'none': client.query('SELECT 1 WHERE 0').result_rows,
    'empty': client.query('SELECT Body FROM otel_logs LIMIT 0').column_names,
    'row': [row['SpanName'], row['Timestamp'].year, sorted(row['SpanAttributes'])],
    'failure': failure,
}))`;
  const { stdout } = await execa(python, ['-c', script], { env: { ...project.hostVariables, no_proxy: '127.0.0.1' } });
  expect(JSON.parse(stdout)).toMatchObject({
    databases: expect.stringContaining('default'),
    tables: [['otel_traces', 4000]],
    columns: 27,
    none: [],
    empty: ['Body'],
    row: ['GET /home', 2026, ['size', 'status', 'tier']],
    failure: expect.stringContaining('UNKNOWN_IDENTIFIER'),
  });
});
