import type { EngineQuery, OutsideCall, ToolCall } from '#core';

export const MAX_OUTSIDE_QUERIES = 5000;
export const MAX_OUTSIDE_SQL_CHARS = 10_000;
const MAX_QUERIES_PER_CALL = 200;
/** A shorter piece of a call's input would be found in any SQL. */
const MIN_QUOTED_CHARS = 4;
/** Both clocks are read in whole milliseconds. */
const ROUNDING_MS = 2;

/** A query that an MCP server sent to the database by itself. Times are by this machine's clock. */
export interface OutsideQuery {
  query: EngineQuery;
  start: number;
  end: number;
}

/** The queries that began in a span of time, and by how many milliseconds their times may be out. */
export type QueryLog = (from: number, to: number) => Promise<{ queries: OutsideQuery[]; doubtMs: number }>;

interface Window {
  trial: object;
  callId: string;
  texts: string[];
  start: number;
  end: number;
}

/**
 * When each call to an outside server was under way, for all the trials that share one database. Such a server chooses
 * its own query ids, so time is all that ties a query to a call.
 */
export class CallWindows {
  private readonly windows: Window[] = [];

  async during<Result>(trial: object, { id, input }: OutsideCall, work: () => Promise<Result>): Promise<Result> {
    const window = { trial, callId: id, texts: textsIn(input), start: Date.now(), end: Infinity };
    this.windows.push(window);
    try {
      return await work();
    } finally {
      window.end = Date.now();
    }
  }

  /** Adds to a trial's calls the queries that were theirs. */
  async attach(trial: object, calls: ToolCall[], log: QueryLog): Promise<void> {
    const own = this.windows.filter((window) => window.trial === trial);
    const byId = new Map(calls.map((call) => [call.id, call]));
    if (!own[0] || !own.some(({ callId }) => byId.has(callId))) return;
    const { queries, doubtMs } = await log(own[0].start, Date.now());
    for (const outside of queries) {
      const owners = this.ownersOf(outside, doubtMs + ROUNDING_MS);
      const contested = owners.some((window) => window.trial !== trial);
      const call = byId.get(owners.find((window) => window.trial === trial)?.callId ?? '');
      if (!call) continue;
      if (contested) remark(call, "A query is left out, since it may have been another trial's.");
      else if (call.queries.length >= MAX_QUERIES_PER_CALL) remark(call, 'Its later queries are left out.');
      else call.queries.push({ ...outside.query, matchedByTime: true });
    }
  }

  /** The calls that fit a query best: by time, then by how much of their input it quotes. The shortest comes first. */
  private ownersOf({ query, start, end }: OutsideQuery, slackMs: number): Window[] {
    const near = this.windows.filter((window) => start >= window.start - slackMs && start <= window.end + slackMs);
    const timely = best(near, (window) => -Math.max(0, window.start - start) - Math.max(0, end - window.end));
    const quoted = ({ texts }: Window): number =>
      texts.reduce((sum, text) => sum + (query.sql.includes(text) ? text.length : 0), 0);
    return best(timely, quoted).toSorted((a, b) => a.end - a.start - (b.end - b.start) || 0);
  }
}

function best<Item>(items: Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, i) => scores[i] === top);
}

function remark(call: ToolCall, text: string): void {
  if (!call.notes?.includes(text)) call.notes = [...(call.notes ?? []), text];
}

function textsIn(input: Record<string, unknown>): string[] {
  const texts: string[] = [];
  const pending: unknown[] = [input];
  for (const value of pending) {
    if (typeof value === 'string' && value.length >= MIN_QUOTED_CHARS) texts.push(value);
    else if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) pending.push(item);
  }
  return texts;
}
