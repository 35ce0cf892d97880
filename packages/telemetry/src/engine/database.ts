import { randomUUID } from 'node:crypto';
import PQueue from 'p-queue';
import { z } from 'zod';
import { type CallContext, messageOf } from '#core';
import { clientSettings } from './client-settings.ts';
import { type Answer, type Engine, QueryError } from './engine.ts';
import { mayEscape, refuseEscapes } from './guard.ts';
import { splitFormat, splitSettings } from './sql-text.ts';

/** What one query may use. */
export interface QueryLimits {
  seconds: number;
  memoryMb: number;
  /** Rows in a result. */
  rows: number;
}

export const AGENT_LIMITS: QueryLimits = { seconds: 30, memoryMb: 1024, rows: 100_000 };
/** For scorers and people, whose queries are trusted to be worth their cost. */
export const OWNER_LIMITS: QueryLimits = { seconds: 300, memoryMb: 3072, rows: 1_000_000 };

const MAX_SQL_CHARS = 100_000;
const MAX_RESULT_BYTES = 64 * 2 ** 20;
const GRACE_SECONDS = 10;

export type Row = Record<string, unknown>;

export interface Table {
  columns: string[];
  rows: unknown[][];
  /** There were more rows than were asked for. */
  cut: boolean;
}

const compactSchema = z.object({ meta: z.array(z.object({ name: z.string() })), data: z.custom<unknown[][]>() });

/** One caller's read-only view of an engine. Its queries run one at a time, so it cannot crowd out another's. */
export class Database {
  private readonly engine: Engine;
  private readonly limits: QueryLimits;
  private readonly turn: PQueue;
  private readonly call: CallContext | undefined;

  constructor(engine: Engine, limits: QueryLimits, turn = new PQueue({ concurrency: 1 }), call?: CallContext) {
    this.engine = engine;
    this.limits = limits;
    this.turn = turn;
    this.call = call;
  }

  /** The same view, with each query noted on this call. */
  during(call: CallContext): Database {
    return new Database(this.engine, this.limits, this.turn, call);
  }

  /** Every row, as objects. A result over the limit is an error, never a silent part. */
  async rows(sql: string): Promise<Row[]> {
    return rowsOf(await this.table(sql));
  }

  /** The first `maxRows` rows, or all of them. */
  async table(sql: string, maxRows?: number): Promise<Table> {
    const first = { max_result_rows: `${(maxRows ?? 0) + 1}`, result_overflow_mode: 'break', max_block_size: '8192' };
    const { body } = await this.raw(splitFormat(sql).query, 'JSONCompact', {
      output_format_json_quote_64bit_integers: '0',
      output_format_json_validate_utf8: '1',
      ...(maxRows === undefined ? {} : first),
    });
    const { meta, data } = parseCompact(body.toString());
    const rows = data.slice(0, maxRows);
    return { columns: meta.map(({ name }) => name), rows, cut: rows.length < data.length };
  }

  /** The engine's own bytes. `settings` come from us, or have been checked by the caller. */
  async raw(sql: string, format: string, settings: Record<string, string> = {}): Promise<Answer & { id: string }> {
    const id = `${this.call?.id ?? 'drillbench'}-${randomUUID().slice(0, 13)}`;
    try {
      const answer = await this.turn.add(async () => {
        this.call?.signal.throwIfAborted();
        checkText(sql);
        const formatted = splitFormat(sql);
        const { query, settings: asked } = splitSettings(formatted.query);
        await this.vet(query, id);
        return this.send(id, query, formatted.format ?? format, { ...clientSettings(asked), ...settings });
      });
      this.call?.noteQuery({ queryId: id, sql, engineMs: answer.engineMs, rowsRead: answer.rowsRead });
      return { ...answer, id };
    } catch (error) {
      const noted = sql.slice(0, MAX_SQL_CHARS);
      this.call?.noteQuery({ queryId: id, sql: noted, engineMs: null, rowsRead: null, error: messageOf(error) });
      throw error;
    }
  }

  private async vet(sql: string, id: string): Promise<void> {
    if (!mayEscape(sql) && !this.engine.vet) return;
    const format = `SELECT formatQuerySingleLine(unhex('${Buffer.from(sql).toString('hex')}'))`;
    const { body } = await this.send(`${id}-vet`, format, 'RawBLOB', {}).catch((error: Error) => {
      error.message = error.message.replace(/: In scope SELECT formatQuerySingleLine\(unhex.*\)\)\./s, '');
      throw error;
    });
    refuseEscapes(body.toString());
    this.engine.vet?.(body.toString());
  }

  private send(id: string, sql: string, format: string, settings: Record<string, string>): Promise<Answer> {
    const { seconds, memoryMb, rows } = this.limits;
    return this.engine.run({
      id,
      sql,
      format,
      deadlineMs: (seconds + Math.min(GRACE_SECONDS, 3 * seconds)) * 1000,
      settings: {
        session_timezone: 'UTC',
        max_result_rows: `${rows}`,
        // In `break` mode a byte limit would cut a result without our knowing.
        max_result_bytes: settings.result_overflow_mode ? '0' : `${MAX_RESULT_BYTES}`,
        ...settings,
        max_execution_time: `${seconds}`,
        max_memory_usage: `${memoryMb * 2 ** 20}`,
        // There is no disk to spill to.
        max_bytes_ratio_before_external_group_by: '0',
        max_bytes_ratio_before_external_sort: '0',
        // In ClickHouse 26.7 this rewrite drops the window from `sum(x - 1) OVER (…)`, and gives a wrong answer.
        optimize_arithmetic_operations_in_aggregate_functions: '0',
        readonly: '1',
      },
    });
  }
}

function checkText(sql: string): void {
  if (/^[\s;]*$/.test(sql)) throw QueryError.of('SYNTAX_ERROR', 'The query is empty.');
  if (sql.includes('\0')) throw QueryError.of('SYNTAX_ERROR', 'The query holds a NUL. Write it as \\0.');
  if (Buffer.byteLength(sql) > MAX_SQL_CHARS) {
    throw QueryError.of('SYNTAX_ERROR', `A query may have at most ${MAX_SQL_CHARS} bytes.`);
  }
}

export function rowsOf({ columns, rows }: Table): Row[] {
  return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Whole numbers too large for a double become strings, so that a hash keeps its digits. */
function parseCompact(text: string): z.infer<typeof compactSchema> {
  const quote = (token: string): string =>
    /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
  try {
    return compactSchema.parse(JSON.parse(/[\s[,:-]\d{16}/.test(text) ? text.replace(STRING_OR_NUMBER, quote) : text));
  } catch {
    throw QueryError.of('SYNTAX_ERROR', 'The result is not a table. Leave out any FORMAT clause.');
  }
}
