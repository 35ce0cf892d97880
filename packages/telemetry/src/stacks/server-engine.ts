import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type EngineQuery, messageOf, ProjectFault } from '#core';
import { type Answer, type Engine, notReadOnly, QueryError, type Statement } from '../engine/engine.ts';
import { tokensOf } from '../engine/sql-text.ts';
import { OPEN_SYSTEM_TABLES } from '../engine/system-tables.ts';
import { quote } from '../generate/sql.ts';
import type { ClickHouseServer } from '../options.ts';
import { MAX_OUTSIDE_QUERIES, MAX_OUTSIDE_SQL_CHARS, type QueryLog } from './call-windows.ts';
import { SERVER_DATABASE } from './place-name.ts';

const READS =
  /^(SELECT|WITH|\(|EXPLAIN|DESCRIBE|EXISTS|SHOW (TABLES|DATABASES|COLUMNS|CREATE TABLE|FUNCTIONS|SETTINGS))/;
/** They name their tables in strings, where the check on names below cannot see them. */
const INDIRECT = /^(merge|mergeTree\w*|remote\w*|cluster\w*|loop|dictionary|dict[A-Z]\w*|joinGet\w*)$/i;
/** Too many queries at once, and refused credentials: neither is the fault of the query. */
const SERVER_FAULTS = new Set([202, 194, 516]);
const LOG_DEADLINE_MS = 60_000;
const IDS_PER_LOOKUP = 1000;
/** Our ids start with that of a call, or with our name. */
const OUR_IDS = '^([0-9a-f]{16}|drillbench)-';

const summarySchema = z.object({ read_rows: z.coerce.number().optional(), elapsed_ns: z.coerce.number().optional() });
const loggedSchema = z.object({ data: z.array(z.tuple([z.string(), z.coerce.number(), z.coerce.number()])) });
const figure = z.coerce.number();
const outsideSchema = z.object({
  data: z.array(z.tuple([z.string(), z.string(), figure, figure, z.string(), figure, figure])),
});

/** A server may keep no log, or keep it from this user. */
const unlessRefused = (error: Error): undefined => {
  if (!(error instanceof QueryError)) throw error;
};

/** A real ClickHouse server, over HTTP. Its credentials stay on the host. */
export class ServerEngine implements Engine {
  private readonly server: ClickHouseServer;
  private closedDatabases = new Set<string>();

  constructor(server: ClickHouseServer) {
    this.server = server;
  }

  /** Learns which of the server's databases are not ours. */
  async open(): Promise<this> {
    const { body } = await this.post('SHOW DATABASES', { default_format: 'TSVRaw' }, LOG_DEADLINE_MS);
    const open = [this.server.database ?? SERVER_DATABASE, 'system', 'information_schema', 'INFORMATION_SCHEMA'];
    this.closedDatabases = new Set(
      body
        .toString()
        .trim()
        .split('\n')
        .filter((name) => !open.includes(name)),
    );
    return this;
  }

  /** `readonly` stops writes. This keeps an agent to our tables, and out of the log of other trials' queries. */
  vet(formatted: string): void {
    const names = tokensOf(formatted).map((token) => token.replace(/^`|`$/g, ''));
    if (!READS.test(formatted) || / INTO OUTFILE '/.test(formatted)) throw notReadOnly();
    for (const [at, name] of names.entries()) {
      const [next, member = ''] = [names[at + 1], names[at + 2]];
      const closed = this.closedDatabases.has(name) || (name === 'system' && !OPEN_SYSTEM_TABLES.has(member));
      const unseen = (INDIRECT.test(name) && next === '(') || (name === ':' && next === 'Identifier');
      if ((closed && next === '.') || unseen) {
        throw QueryError.of('READONLY', 'Only the otel_* tables of the current database can be read, by their names.');
      }
    }
  }

  run({ id, sql, format, settings, deadlineMs }: Statement): Promise<Answer> {
    return this.post(sql, { query_id: id, default_format: format, wait_end_of_query: '1', ...settings }, deadlineMs);
  }

  /** Takes each query's time and rows from `system.query_log`. Where that is off, those from its response stay. */
  async fillTimings(queries: EngineQuery[]): Promise<void> {
    if (queries.length === 0) return;
    const byId = new Map(queries.map((query) => [query.queryId, query]));
    await this.post('SYSTEM FLUSH LOGS', {}, LOG_DEADLINE_MS).catch(unlessRefused);
    const ids = [...byId.keys()].map(quote);
    for (let from = 0; from < ids.length; from += IDS_PER_LOOKUP) {
      const sql = `SELECT query_id, query_duration_ms, read_rows FROM system.query_log WHERE type != 'QueryStart'
        AND event_date >= yesterday() AND query_id IN (${ids.slice(from, from + IDS_PER_LOOKUP).join(', ')})`;
      const answer = await this.post(sql, { default_format: 'JSONCompact' }, LOG_DEADLINE_MS).catch(unlessRefused);
      for (const [id, engineMs, rowsRead] of answer ? loggedSchema.parse(JSON.parse(`${answer.body}`)).data : []) {
        Object.assign(byId.get(id) ?? {}, { engineMs, rowsRead });
      }
    }
  }

  /** What others asked of our database, from `system.query_log`, failures included. */
  readonly outsideQueries: QueryLog = async (from, to) => {
    await this.post('SYSTEM FLUSH LOGS', {}, LOG_DEADLINE_MS).catch(unlessRefused);
    const { aheadMs, doubtMs } = await this.clock();
    const database = quote(this.server.database ?? SERVER_DATABASE);
    const sql = `SELECT query_id, leftUTF8(query, ${MAX_OUTSIDE_SQL_CHARS}), query_duration_ms, read_rows, leftUTF8(exception, 1500),
        toUnixTimestamp64Milli(query_start_time_microseconds) AS started, toUnixTimestamp64Milli(event_time_microseconds)
      FROM system.query_log WHERE type != 'QueryStart' AND event_date >= yesterday() AND is_initial_query
        AND started BETWEEN ${from + aheadMs - doubtMs} AND ${to + aheadMs + doubtMs} AND NOT match(query_id, '${OUR_IDS}')
        AND (has(databases, ${database}) OR current_database = ${database} OR position(query, ${database}) > 0)
      ORDER BY started LIMIT ${MAX_OUTSIDE_QUERIES}`;
    const answer = await this.post(sql, { default_format: 'JSONCompact' }, LOG_DEADLINE_MS).catch(unlessRefused);
    const rows = answer ? outsideSchema.parse(JSON.parse(`${answer.body}`)).data : [];
    const queries = rows.map(([queryId, text, engineMs, rowsRead, error, start, end]) => ({
      query: { queryId, sql: text, engineMs, rowsRead, ...(error && { error }) },
      start: start - aheadMs,
      end: end - aheadMs,
    }));
    return { queries, doubtMs };
  };

  /** How far the server's clock is ahead of ours, by the quickest of three readings. */
  private async clock(): Promise<{ aheadMs: number; doubtMs: number }> {
    let best = { aheadMs: 0, doubtMs: Infinity };
    for (let reading = 0; reading < 3; reading++) {
      const sent = Date.now();
      const { body } = await this.post('SELECT toUnixTimestamp64Milli(now64(3))', {}, LOG_DEADLINE_MS);
      const doubtMs = Math.ceil((Date.now() - sent) / 2);
      if (doubtMs < best.doubtMs) best = { aheadMs: Number(`${body}`) - sent - doubtMs, doubtMs };
    }
    // Clocks that agree within the doubt are most likely one clock.
    return Math.abs(best.aheadMs) <= best.doubtMs ? { ...best, aheadMs: 0 } : best;
  }

  private async post(sql: string, params: Record<string, string>, deadlineMs: number): Promise<Answer> {
    const { url, username = 'default', password = '', database = SERVER_DATABASE } = this.server;
    const search = new URLSearchParams({ query_id: `drillbench-${randomUUID()}`, ...params, database });
    const address = Object.assign(new URL(url), { search: `${search}` });
    const authorization = `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
    const signal = AbortSignal.timeout(deadlineMs);
    const [response, body] = await fetch(address, { method: 'POST', body: sql, headers: { authorization }, signal })
      .then(async (reply) => [reply, Buffer.from(await reply.arrayBuffer())] as const)
      .catch((error: Error) => {
        throw new ProjectFault(`ClickHouse at ${address.origin} did not answer: ${messageOf(error.cause ?? error)}`);
      });
    if (!response.ok) {
      const error = QueryError.fromEngine(body.toString());
      if (error.code !== 0 && !SERVER_FAULTS.has(error.code)) throw error;
      throw new ProjectFault(`ClickHouse at ${address.origin} answered ${response.status}: ${error.message}`);
    }
    const summary = summarySchema.parse(JSON.parse(response.headers.get('x-clickhouse-summary') ?? '{}'));
    return {
      body,
      engineMs: summary.elapsed_ns === undefined ? null : summary.elapsed_ns / 1e6,
      rowsRead: summary.read_rows ?? null,
    };
  }
}
