/** One read-only statement, with everything that bounds it. */
export interface Statement {
  id: string;
  sql: string;
  /** Used unless the SQL has a FORMAT clause. */
  format: string;
  /** Settings, and `param_<name>` values. */
  settings: Record<string, string>;
  /** When to give up on an engine that has let `max_execution_time` pass. */
  deadlineMs: number;
}

export interface Answer {
  body: Buffer;
  engineMs: number | null;
  rowsRead: number | null;
}

/** ClickHouse, embedded or real. `run` throws a `QueryError` for the query's fault and a `ProjectFault` for ours. */
export interface Engine {
  run(statement: Statement): Promise<Answer>;
  /** Refuses, from its formatted text, a query that this engine cannot be trusted to refuse for itself. */
  vet?(formatted: string): void;
}

/** ClickHouse's own codes, which its clients parse out of an error's text. */
const ERROR_CODES = {
  SYNTAX_ERROR: 62,
  TIMEOUT_EXCEEDED: 159,
  READONLY: 164,
  TOO_MANY_ROWS_OR_BYTES: 396,
  AUTHENTICATION_FAILED: 516,
};
const MAX_ERROR_CHARS = 1500;

/** A query that cannot be answered as it is written. */
export class QueryError extends Error {
  override name = 'QueryError';

  /** A refusal of ours, worded as ClickHouse words its own. */
  static of(kind: keyof typeof ERROR_CODES, text: string): QueryError {
    return new QueryError(`Code: ${ERROR_CODES[kind]}. DB::Exception: ${text} (${kind})`);
  }

  /** The engine's text, cut in the middle when long: it quotes the whole query before it names the error. */
  static fromEngine(text: string): QueryError {
    const trimmed = text.trim();
    if (trimmed.length <= MAX_ERROR_CHARS) return new QueryError(trimmed);
    return new QueryError(`${trimmed.slice(0, MAX_ERROR_CHARS - 400)} … ${trimmed.slice(-400)}`);
  }

  get code(): number {
    return Number(/Code: (\d+)/.exec(this.message)?.[1] ?? 0);
  }
}

export function notReadOnly(): QueryError {
  return QueryError.of('READONLY', 'This database is read-only. Send one SELECT, SHOW, DESCRIBE or EXPLAIN.');
}
