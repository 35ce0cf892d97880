import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { ConfigError } from '#core';
import { TABLE_NAMES } from '../src/schema.ts';
import { dropServer, seedServer } from '../src/snapshot/server.ts';
import { startClickHouse } from './support/clickhouse-stand-in.ts';
import { everyFeature } from './support/every-feature.ts';
import { checksumOf, generated, VARIANT } from './support/generated.ts';
import { ownCache } from './support/own-cache.ts';

ownCache();

/** The stand-in server, behind a proxy in which `intercept` may rewrite each statement. */
async function chdbServer({ password = '', intercept = (sql) => sql } = {}) {
  const behind = await startClickHouse(password);
  const proxy = createServer(async (request, response) => {
    const headers = { authorization: request.headers.authorization };
    const answer = await fetch(behind.server.url + request.url, {
      method: 'POST',
      headers,
      body: intercept(await text(request), new URL(request.url, 'http://localhost').searchParams),
    });
    response.writeHead(answer.status).end(await answer.text());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    run: behind.text,
    rows: async (sql) => JSON.parse(await behind.text(`${sql} FORMAT JSON`)).data,
    async [Symbol.asyncDispose]() {
      proxy.closeAllConnections();
      proxy.close();
      await behind[Symbol.asyncDispose]();
    },
  };
}

const variant = { ...VARIANT, volumeFactor: 0.1 };
const logsOnly = {
  minutes: 5,
  services: { app: { pods: [{ resource: {} }] } },
  logs: [{ service: 'app', count: 10, lines: [{ body: 'hi' }] }],
};
const tablesOn = async (server) =>
  (await server.rows("SELECT name FROM system.tables WHERE database = 'drillbench' ORDER BY name")).map(
    ({ name }) => name,
  );

it("writes a snapshot's rows in HyperDX's layout, with rollups that add up", async () => {
  await using server = await chdbServer();
  await using snapshot = await generated(everyFeature(), variant);
  const { tables } = await seedServer({ url: server.url }, everyFeature(), variant);
  expect(tables).toEqual(snapshot.tables);
  for (const table of TABLE_NAMES) {
    expect(await server.rows(checksumOf(`drillbench.${table}`))).toEqual(await snapshot.rows(checksumOf(table)));
  }
  const rolled = (rollup, key) => `(SELECT sum(count) FROM drillbench.${rollup}_rollup_15m WHERE ${key})`;
  const [differences] = await server.rows(`SELECT
    ${rolled('otel_traces_kv', "Key = 'tier' AND Value = 'paid'")} - (SELECT countIf(SpanAttributes['tier'] = 'paid') FROM drillbench.otel_traces) AS value,
    ${rolled('otel_traces_key', "ColumnIdentifier = 'NativeColumn' AND Key = 'SpanKind'")} - ${tables.otel_traces} AS native,
    ${rolled('otel_logs_key', "ColumnIdentifier = 'ResourceAttributes' AND Key = 'k8s.pod.name'")} - ${tables.otel_logs} AS key`);
  expect(Object.values(differences).map(Number)).toEqual([0, 0, 0]);
  const indexes = await server.rows(
    "SELECT DISTINCT type FROM system.data_skipping_indices WHERE database = 'drillbench' ORDER BY type",
  );
  expect(indexes.map(({ type }) => type)).toEqual(['bloom_filter', 'minmax', 'text', 'tokenbf_v1']);
  expect((await tablesOn(server)).filter((name) => name.startsWith('scratch'))).toEqual([]);
});

it("leaves the rollups as HyperDX's views would have made them, and those views in place", async () => {
  await using server = await chdbServer();
  await seedServer({ url: server.url }, everyFeature(), variant);
  const rollups = (await tablesOn(server)).filter((name) => name.endsWith('_rollup_15m'));
  expect(rollups).toHaveLength(4);
  const counts = () =>
    Promise.all(
      rollups.map((name) =>
        server.rows(
          `SELECT * EXCEPT count, toFloat64(sum(count)) AS n FROM drillbench.${name} GROUP BY ALL ORDER BY ALL`,
        ),
      ),
    );
  const seeded = await counts();
  for (const name of rollups) await server.run(`TRUNCATE TABLE drillbench.${name}`);
  for (const table of ['drillbench.otel_traces', 'drillbench.otel_logs']) {
    await server.run(`INSERT INTO ${table} SELECT * FROM ${table}`);
  }
  expect(seeded.map((rows) => new Set(rows.map((row) => row.ColumnIdentifier)).size)).toEqual([3, 3, 3, 3]);
  expect(await counts()).toEqual(seeded);
});

it('answers as a snapshot does about the columns that a snapshot stores as dictionaries', async () => {
  await using server = await chdbServer();
  await using snapshot = await generated(everyFeature(), variant);
  await seedServer({ url: server.url }, everyFeature(), variant);
  const values = [
    'toTypeName((ResourceAttributes, ScopeName, ScopeVersion))',
    "ResourceAttributes['k8s.pod.name']",
    "ResourceAttributes['absent']",
    'ResourceAttributes.values',
    'arrayMap(v -> length(v), mapValues(ResourceAttributes))',
    'mapKeys(ResourceAttributes)',
    'length(ResourceAttributes)',
    'ResourceAttributeItems',
    'length(ScopeName)',
    'empty(ScopeVersion)',
  ];
  const filters = [
    "ResourceAttributes['service.name'] = 'web'",
    "ScopeName != ''",
    "mapContainsValue(ResourceAttributes, 'auth')",
  ];
  const queries = ['otel_traces', 'otel_logs'].flatMap((table) => [
    ...values.map((value) => [value, table]),
    ...filters.flatMap((filter) =>
      ['WHERE', 'PREWHERE'].map((clause) => ['ScopeName', `${table} ${clause} ${filter}`]),
    ),
  ]);
  for (const [value, from] of [...queries, ['EventName', "otel_logs WHERE EventName != ''"]]) {
    const sql = (prefix) =>
      `SELECT toString(${value}) AS value, toString(count()) AS n FROM ${prefix}${from} GROUP BY ALL ORDER BY ALL`;
    const wanted = await server.rows(sql('drillbench.'));
    expect(wanted.length, sql('')).toBeGreaterThan(0);
    expect(await snapshot.rows(sql('')), sql('')).toEqual(wanted);
  }
});

it('leaves merges switched on, and seeds without the right to switch them off', async () => {
  let denied = false;
  const intercept = (sql) => (denied && sql.startsWith('ALTER') ? "SELECT throwIf(1, 'Not enough privileges')" : sql);
  await using server = await chdbServer({ intercept });
  await seedServer({ url: server.url }, logsOnly, variant);
  const definitions = await server.run("SELECT create_table_query FROM system.tables WHERE database = 'drillbench'");
  expect(definitions).toContain('SummingMergeTree');
  expect(definitions).not.toMatch(/max_bytes_to_merge|parts_to_throw/);
  denied = true;
  expect(await seedServer({ url: server.url }, logsOnly, variant, { reseed: true })).toMatchObject({ rows: 10 });
});

it('sends an older server only the settings that it knows', async () => {
  const sent = new Set();
  const intercept = (sql, params) => {
    for (const name of params.keys()) sent.add(name);
    return sql.replace('FROM system.settings', "FROM system.settings WHERE name != 'enable_join_runtime_filters'");
  };
  await using server = await chdbServer({ intercept });
  await seedServer({ url: server.url }, logsOnly, variant);
  expect(sent).toContain('max_block_size');
  expect(sent).not.toContain('enable_join_runtime_filters');
});

it('seeds again only when the data differs, is damaged, or is asked for', async () => {
  await using server = await chdbServer();
  const cached = async (change = {}, options = {}) =>
    (await seedServer({ url: server.url }, logsOnly, { ...variant, ...change }, options)).cached;
  expect([await cached(), await cached(), await cached({}, { reseed: true })]).toEqual([false, true, false]);
  await server.run('TRUNCATE TABLE drillbench.otel_logs');
  expect([await cached(), await cached({ anchorTime: '2026-04-01T00:00:00Z' })]).toEqual([false, false]);
});

it('leaves no scenario behind, and nothing that passes for whole, when a statement fails', async () => {
  let broken = true;
  const intercept = (sql) => (broken && sql.startsWith('INSERT INTO otel_logs') ? 'SELECT throwIf(1)' : sql);
  await using server = await chdbServer({ intercept });
  await expect(seedServer({ url: server.url }, logsOnly, variant)).rejects.toThrow();
  expect((await tablesOn(server)).filter((name) => !name.startsWith('otel_'))).toEqual([]);
  broken = false;
  expect(await seedServer({ url: server.url }, logsOnly, variant)).toMatchObject({ cached: false, rows: 10 });
});

it('drops only what it made, and refuses a database where another table has one of its names', async () => {
  await using server = await chdbServer();
  await seedServer({ url: server.url }, logsOnly, variant);
  await server.run('CREATE TABLE drillbench.my_copy AS drillbench.otel_logs');
  expect(await dropServer({ url: server.url })).toContain('otel_logs_kv_rollup_15m_mv');
  await server.run('CREATE TABLE drillbench.otel_logs (mine UInt8) ENGINE = Memory');
  await expect(seedServer({ url: server.url }, logsOnly, variant)).rejects.toThrow(
    /drillbench.otel_logs was not made by Drillbench/,
  );
  expect(await dropServer({ url: server.url })).toEqual([]);
  expect(await tablesOn(server)).toEqual(['my_copy', 'otel_logs']);
});

it('uses bloom filters on a server from before text indexes', async () => {
  await using server = await chdbServer({ intercept: (sql) => sql.replace('version()', "'25.8.1.1'") });
  await seedServer({ url: server.url }, logsOnly, variant);
  expect(await server.rows("SELECT name FROM system.data_skipping_indices WHERE type = 'text'")).toEqual([]);
});

it('says what is wrong with a target, without showing its password', async () => {
  await using server = await chdbServer({ password: 'right-password' });
  const problem = (target) => seedServer({ url: server.url, ...target }, logsOnly, variant).catch((error) => error);
  const refused = await problem({ url: server.url.replace('//', '//default:wrong-password@') });
  expect(refused).toBeInstanceOf(ConfigError);
  expect(refused.message).toMatch(/Authentication failed/);
  expect(refused.message).not.toContain('wrong-password');
  expect((await problem({ database: 'a; DROP' })).message).toMatch(/only letters/);
  expect((await problem({ url: 'localhost:8123' })).message).toMatch(/URL is not valid/);
  expect(await problem({ password: 'right-password' })).toMatchObject({ rows: 10 });
});
