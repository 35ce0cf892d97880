import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Jail, type Project, ProjectFault } from '#core';
import { chooseJail, chooseSandbox } from '#sandbox';
import { telemetryProvider } from '#telemetry';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { ENGINE_VERSION } from '../src/engine/engine-process.ts';
import { openEngine } from '../src/project/engine-pool.ts';
import { loadSeed } from '../src/scenario/load-seed.ts';
import { callTool, leaseRequest, newCall, smallEval, sqlValue, VARIANT } from './support/project.ts';

const small = smallEval();
afterAll(() => small[Symbol.dispose]());

/** A backend that keeps the jails it starts, so that a test can count and kill them. */
function watched(backend) {
  const started = [];
  const jail = async (request) => {
    started.push(await backend.jail(request));
    return started.at(-1);
  };
  return { started, jails: async () => ({ ...backend, jail }) };
}

test('the jail runs the build of the engine that writes the snapshots', () => {
  const chdb = join(createRequire(import.meta.url).resolve('chdb'), '../package.json');
  expect(Object.values(JSON.parse(readFileSync(chdb, 'utf8')).optionalDependencies)).toContain(ENGINE_VERSION);
});

for (const kind of ['bubblewrap', 'docker']) {
  describe.runIf(has(kind))(`an engine jailed by ${kind}`, () => {
    test('reads its snapshot, and cannot see or write files even with the check on SQL out of the way', async () => {
      using host = tempDir({ 'private.txt': 'for the host only' });
      const { scenario } = await loadSeed(small.evaluation, VARIANT.seed);
      await using held = await openEngine(scenario, { ...VARIANT, jails: () => chooseSandbox(kind) });
      const run = async (sql) =>
        `${(await held.engine.run({ id: 'q', sql, format: 'TSVRaw', settings: { readonly: '0' }, deadlineMs: 60_000 })).body}`;

      expect(await run('SELECT count() FROM otel_traces')).toBe('4000\n');
      await expect(run(`SELECT file('${host.path}/private.txt')`)).rejects.toThrow(/FILE_DOESNT_EXIST|No such file/);
      await expect(run(`SELECT 1 INTO OUTFILE '${host.path}/written.txt'`)).rejects.toThrow(/read-only/);
      expect(existsSync(join(host.path, 'written.txt'))).toBe(false);
      // Spilling to disk is a write that a plain SELECT can make, so it shows that the scratch folder is sealed.
      const spill = 'SETTINGS max_bytes_before_external_sort = 1, max_bytes_ratio_before_external_sort = 0';
      await expect(
        run(`SELECT sum(n) FROM (SELECT number AS n FROM numbers(200000) ORDER BY -n LIMIT 150000) ${spill}`),
      ).rejects.toThrow(/Permission denied/);
    });
  });
}

describe('two trials on one snapshot', () => {
  const provider = telemetryProvider({ limits: { seconds: 2, memoryMb: 200, rows: 1000 } });
  let watcher: ReturnType<typeof watched>;
  let one: Project;
  let other: Project;
  beforeAll(async () => {
    watcher = watched(await chooseJail());
    const request = leaseRequest(small.evaluation, { jails: watcher.jails });
    [one, other] = await Promise.all([provider.lease(request), provider.lease(request)]);
  });
  afterAll(() => provider.close());
  const http = (query) => one.routes(new Request('http://127.0.0.1:1/', { method: 'POST', body: query }), newCall());
  const spans = () => sqlValue(other, 'SELECT count() FROM otel_traces');

  test('share an engine, which is kept for the next', async () => {
    await (await provider.lease(leaseRequest(small.evaluation, { jails: watcher.jails }))).release();
    expect(watcher.started).toHaveLength(1);
  });

  test.each([
    'DROP TABLE otel_traces',
    'TRUNCATE TABLE otel_traces',
    'DETACH TABLE otel_traces',
    'CREATE TEMPORARY TABLE t (a UInt8)',
    'CREATE FUNCTION f AS x -> x',
    "INSERT INTO otel_traces (TraceId) VALUES ('x')",
    'SET max_execution_time = 0',
    'USE system',
    'KILL QUERY WHERE 1',
    'SYSTEM STOP MERGES',
    'SELECT 1; DROP TABLE otel_traces',
    "SELECT 1 INTO OUTFILE 'out.txt'",
    'SELECT 1 SETTINGS readonly = DEFAULT',
    'SELECT * FROM (SELECT 1 SETTINGS max_execution_time = DEFAULT)',
    "SELECT file('x')",
    "SELECT `fi\\x6ce` /* */ ('x')",
    "SELECT arrayMap(file, ['x'])",
    "SELECT * FROM file('x')",
  ])('refuse %s', async (query) => {
    await expect(sqlValue(one, query)).rejects.toThrow(/READONLY|Multi-statements/);
    expect(await spans()).toBe(4000);
  });

  test('take harmless settings and the word file', async () => {
    expect(await sqlValue(one, "SELECT 'file(SETTINGS)' AS file FROM system.settings LIMIT 1")).toBe('file(SETTINGS)');
    expect(await sqlValue(one, "SELECT getSetting('join_use_nulls') SETTINGS join_use_nulls = 1 FORMAT CSV;")).toBe(
      true,
    );
    expect(await sqlValue(one, "SELECT getSetting('max_execution_time') SETTINGS max_execution_time = 0")).toBe(2);
  });

  test.each(['processes', 'query_log', 'errors', 'stack_trace', 'query_condition_cache'])(
    'see no system.%s',
    async (table) => {
      await expect(sqlValue(one, `SELECT * FROM system.${table}`)).rejects.toThrow(/UNKNOWN_TABLE/);
    },
  );

  test('see nothing that names the eval', async () => {
    const { rows } = await callTool(one, 'sql', {
      query: "SELECT engine_full, data_paths FROM system.tables WHERE database = 'default'",
    });
    expect(rows).toHaveLength(7);
    expect(JSON.stringify(rows)).not.toContain(small.evaluation.id);
  });

  test('are limited in time, memory and rows', async () => {
    const runaway = expect(sqlValue(one, 'SELECT count() FROM system.numbers')).rejects.toThrow(/TIMEOUT_EXCEEDED/);
    expect(await spans()).toBe(4000);
    await runaway;
    await expect(
      sqlValue(one, 'SELECT length(groupArray(range(1000 + number % 2))) FROM numbers(1e6)'),
    ).rejects.toThrow(/MEMORY_LIMIT/);
    expect(await (await http('SELECT * FROM numbers(1001)')).text()).toMatch(/TOO_MANY_ROWS/);
    expect(watcher.started).toHaveLength(1);
  });

  test('cut a result without changing what its subqueries see', async () => {
    const query =
      'SELECT number FROM numbers(90000) EXCEPT SELECT number FROM numbers(89990) WHERE number IN (SELECT * FROM numbers(1e5))';
    expect(await callTool(one, 'sql', { query, maxRows: 10 })).not.toHaveProperty('cut');
    const { rows, cut } = await callTool(one, 'sql', { query, maxRows: 3 });
    expect(rows).toEqual([[89990], [89991], [89992]]);
    expect(cut).toMatch(/more than these 3 rows/);
  });

  test('get a running total from a window over arithmetic', async () => {
    const query =
      'SELECT sum(flag - 1) OVER (ORDER BY n) FROM (SELECT number AS n, avg(number) > 5 AS flag FROM numbers(2) GROUP BY n)';
    expect((await callTool(one, 'sql', { query })).rows).toEqual([[-1], [-2]]);
  });

  test('keep the digits of a hash, and note each query', async () => {
    const call = newCall();
    const query = 'SELECT 18446744073709551615, count(), 0.1234567890123456 FROM otel_logs WHERE Body != TraceId';
    const [row] = (await callTool(one, 'sql', { query }, call)).rows;
    expect(row).toEqual(['18446744073709551615', expect.any(Number), 0.1234567890123456]);
    await expect(callTool(one, 'sql', { query: 'SELECT nope FROM otel_logs' }, call)).rejects.toThrow(/nope/);
    expect(call.queries).toMatchObject([
      { sql: query, queryId: expect.stringContaining(call.id), rowsRead: row[1], engineMs: expect.any(Number) },
      { engineMs: null, error: expect.stringContaining('UNKNOWN_IDENTIFIER') },
    ]);
  });

  test('outlive the death of their engine', async () => {
    const underWay = sqlValue(other, 'SELECT sleep(0.3) + 7');
    watcher.started.at(-1).kill();
    expect(await underWay).toBe(7);
    expect(watcher.started).toHaveLength(2);
  });
});

test('a query that outlasts its deadline is stopped by a restart, and one beside it is run again', async () => {
  const { scenario } = await loadSeed(small.evaluation, VARIANT.seed);
  const watcher = watched(await chooseJail());
  await using held = await openEngine(scenario, { ...VARIANT, jails: watcher.jails });
  const run = (sql, deadlineMs) =>
    held.engine.run({ id: 'q', sql, format: 'TSVRaw', settings: { readonly: '1' }, deadlineMs });
  const beside = run('SELECT sleep(1) + 7', 60_000);
  await expect(run('SELECT count() FROM system.numbers', 200)).rejects.toThrow(/TIMEOUT_EXCEEDED/);
  expect(`${(await beside).body}`).toBe('7\n');
  expect(watcher.started).toHaveLength(2);
});

test('an engine that cannot be started again is our fault', async () => {
  const backend = await chooseJail();
  let jail: Jail;
  const once = async (request) => {
    if (jail) throw new Error('the daemon is gone');
    jail = await backend.jail(request);
    return jail;
  };
  const provider = telemetryProvider();
  const project = await provider.lease(
    leaseRequest(small.evaluation, { jails: async () => ({ ...backend, jail: once }) }),
  );
  jail.kill();
  await jail.exited;
  await expect(sqlValue(project, 'SELECT 1')).rejects.toThrow(ProjectFault);
  await provider.close();
});
