import { type ClickHouseClient, ClickHouseLogLevel, createClient } from '@clickhouse/client';
import { ConfigError, cacheDir, fingerprint, lock, messageOf } from '#core';
import type { DataVariant } from '../generate/compilation.ts';
import { type Lane, PLAN_SETTINGS } from '../generate/plan.ts';
import { OUR_COMMENT, quote } from '../generate/sql.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { TABLE_NAMES } from '../schema.ts';
import { COUNT_ROWS, type RowCounts, totalRows } from './build.ts';
import { loadHyperdx } from './load-hyperdx.ts';
import { planned } from './planned.ts';

/** A ClickHouse server's HTTP interface, and the database to fill. */
export interface ServerTarget {
  url: string;
  username?: string;
  password?: string;
  /** The default is `drillbench`. */
  database?: string;
}

/** Written last, so that it tells whole data from an interrupted seeding. It holds only a hash and row counts. */
const RECEIPT = 'load_receipt';
const STATEMENT_TIMEOUT_MS = 30 * 60_000;
const OUR_NAMES = new RegExp(`^(scratch_\\w+|${RECEIPT}|(${TABLE_NAMES.join('|')})(_(kv|key)_rollup_15m(_mv)?)?)$`);

interface Server {
  createDatabase(): Promise<void>;
  run: Lane;
  rows<Row>(sql: string): Promise<Row[]>;
  database: string;
  version: number[];
  tables(): Promise<{ name: string; ours: boolean }[]>;
}

/** Fills a server with a scenario's rows, in HyperDX's layout, unless it already holds exactly those. */
export async function seedServer(
  target: ServerTarget,
  scenario: Scenario,
  variant: DataVariant,
  { reseed = false, signal }: { reseed?: boolean; signal?: AbortSignal } = {},
): Promise<{ rows: number; ms: number; cached: boolean; tables: RowCounts }> {
  const start = performance.now();
  const { cached, tables } = await withServer(target, signal, (server) =>
    fill(server, planned(scenario, variant), reseed),
  );
  return { rows: totalRows(tables), ms: Math.round(performance.now() - start), cached, tables };
}

async function fill(
  server: Server,
  { id, plan }: ReturnType<typeof planned>,
  reseed: boolean,
): Promise<{ cached: boolean; tables: RowCounts }> {
  await server.createDatabase();
  const count = async (): Promise<RowCounts> => {
    const [tables] = await server.rows<RowCounts>(COUNT_ROWS);
    if (!tables) throw new Error('the server did not count the rows that it holds');
    return tables;
  };
  const present = await server.tables();
  const clash = present.find(({ name, ours }) => !ours && OUR_NAMES.test(name));
  if (clash) {
    throw new ConfigError(
      `${server.database}.${clash.name} was not made by Drillbench, so it is left alone; name another database`,
    );
  }
  const receiptOf = (tables: RowCounts): string => quote(fingerprint([id, tables]));
  const whole = [RECEIPT, ...TABLE_NAMES].every((table) => present.some(({ name }) => name === table));
  const cached =
    whole &&
    !reseed &&
    (await server.rows(`SELECT 1 FROM ${RECEIPT} WHERE hash = ${receiptOf(await count())}`)).length > 0;
  if (!cached) {
    await dropOurs(server, () => true);
    const [major = 0, minor = 0] = server.version;
    const textIndexes = major > 26 || (major === 26 && minor >= 2);
    try {
      await loadHyperdx(plan(), [server.run, server.run], { textIndexes });
    } finally {
      // They hold the scenario itself, so they must be gone before any agent connects.
      await dropOurs(server, (name) => name.startsWith('scratch_'));
    }
    await server.run(
      `CREATE TABLE ${RECEIPT} (hash String) ENGINE = MergeTree ORDER BY hash COMMENT ${quote(OUR_COMMENT)}`,
    );
    await server.run(`INSERT INTO ${RECEIPT} SELECT ${receiptOf(await count())}`);
  }
  return { cached, tables: await count() };
}

/** Drops the tables that we made in the target's database, and returns their names. */
export function dropServer(target: ServerTarget): Promise<string[]> {
  return withServer(target, undefined, (server) => dropOurs(server, () => true));
}

async function dropOurs(server: Server, wanted: (name: string) => boolean): Promise<string[]> {
  const names = (await server.tables())
    .filter(({ name, ours }) => ours && OUR_NAMES.test(name) && wanted(name))
    .map(({ name }) => name);
  const rank = (name: string): number => (name === RECEIPT ? 0 : name.endsWith('_mv') ? 1 : 2);
  for (const name of names.toSorted((a, b) => rank(a) - rank(b))) await server.run(`DROP TABLE IF EXISTS ${name} SYNC`);
  return names;
}

/** Does some work on a server, while no other process on this machine is changing that database. */
async function withServer<Result>(
  { url, username, password, database = 'drillbench' }: ServerTarget,
  signal: AbortSignal | undefined,
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  if (!/^[A-Za-z_]\w*$/.test(database))
    throw new ConfigError(`the database "${database}" may hold only letters, digits and _`);
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new ConfigError('the ClickHouse URL is not valid; give one like http://localhost:8123');
  const { origin } = new URL(url);
  await using _ = await lock(cacheDir('servers', fingerprint([origin, database])), signal);
  const options = {
    url,
    username,
    password,
    request_timeout: STATEMENT_TIMEOUT_MS,
    log: { level: ClickHouseLogLevel.OFF },
  };
  await using outside = createClient(options);
  const select = async <Row>(client: ClickHouseClient, query: string): Promise<Row[]> =>
    (await client.query({ query, format: 'JSONEachRow' })).json<Row>();
  const [about] = await select<{ version: string }>(outside, 'SELECT version() AS version').catch((error) => {
    throw new ConfigError(
      `ClickHouse at ${origin} did not answer: ${messageOf(error) || 'no connection'}; check its URL, user and password, ` +
        'or use the embedded engine by leaving out --ch-url and the "clickhouse" of eval.config.json',
    );
  });
  // An older server refuses a setting that it does not know, and lacks the behaviour that the setting would turn off.
  const known = await select<{ name: string }>(outside, 'SELECT name FROM system.settings');
  // The statements name the planted faults, so they are kept out of the query log, which an agent might read.
  const settings = Object.entries({ ...PLAN_SETTINGS, log_queries: 0 })
    .filter(([name]) => known.some((setting) => setting.name === name))
    .map(([name, value]) => [name, String(value)]);
  await using inside = createClient({ ...options, database, clickhouse_settings: Object.fromEntries(settings) });
  return await work({
    database,
    version: about?.version.split('.').map(Number) ?? [],
    async createDatabase() {
      // A user may be allowed to fill a database, and yet not to ask for one.
      const found = await select(outside, `SELECT 1 FROM system.databases WHERE name = '${database}'`);
      if (found.length === 0) await outside.command({ query: `CREATE DATABASE IF NOT EXISTS ${database}` });
    },
    async run(query) {
      // Dropping is the cleaning up after an interruption, so it goes ahead regardless.
      if (!query.startsWith('DROP')) signal?.throwIfAborted();
      await inside.command({ query });
    },
    rows: (sql) => select(inside, sql),
    tables: () =>
      select(
        outside,
        `SELECT name, toBool(comment = ${quote(OUR_COMMENT)}) AS ours FROM system.tables WHERE database = '${database}'`,
      ),
  });
}
