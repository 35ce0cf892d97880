import type { Finding } from '#findings';
import { quote } from '../generate/sql.ts';

/** The part of a telemetry scorer's `ctx` that these helpers use. */
export interface Evidence {
  anchorTime: string;
  findings: readonly Finding[];
  query<Row>(sql: string): Promise<Row[]>;
}

export const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";

/** A scenario's minute as a date. */
export const timeAt = (ctx: Pick<Evidence, 'anchorTime'>, minute: number): Date =>
  new Date(Date.parse(ctx.anchorTime) + minute * 60_000);

/** SQL for a span's attribute, or else for its resource's. */
export const attributeOf = (key: string): string =>
  `if(mapContains(SpanAttributes, ${quote(key)}), SpanAttributes[${quote(key)}], ResourceAttributes[${quote(key)}])`;

export const oneOf = (column: string, values: string | readonly string[]): string =>
  values.length === 0 ? '0' : `${column} IN (${[values].flat().map(quote).join(', ')})`;

/** Some spans. Every field that is given must hold. */
export interface Spans {
  service?: string | string[];
  operation?: string | string[];
  /** Span or resource attributes. */
  where?: Record<string, string | string[]>;
  /** In minutes from now. */
  from?: number;
  to?: number;
  failed?: boolean;
  /** Any other condition. */
  sql?: string;
}

/** The same as a condition on `otel_traces`. */
export function spanFilter(ctx: Pick<Evidence, 'anchorTime'>, spans: Spans): string {
  const { service, operation, where = {}, from, to, failed, sql } = spans;
  const time = (minute: number): string => `fromUnixTimestamp64Milli(${timeAt(ctx, minute).getTime()})`;
  const terms = [
    service !== undefined && oneOf('ServiceName', service),
    operation !== undefined && oneOf('SpanName', operation),
    from !== undefined && `Timestamp >= ${time(from)}`,
    to !== undefined && `Timestamp < ${time(to)}`,
    failed !== undefined && `${failed ? '' : 'NOT '}${FAILED}`,
    ...Object.entries(where).map(([key, values]) => oneOf(attributeOf(key), values)),
    sql !== undefined && `(${sql})`,
  ];
  return `(${terms.filter(Boolean).join(' AND ') || '1'})`;
}

export interface Measure {
  total: number;
  failed: number;
  traces: number;
  errorRate: number;
  p50Ms: number;
  p99Ms: number;
  /** When the first of them started. */
  first: Date;
}

/** The true figures for some spans. It throws if there are none, since then the seed and the scorer disagree. */
export async function measure(ctx: Evidence, spans: Spans): Promise<Measure> {
  const filter = spanFilter(ctx, spans);
  const [row] = await ctx.query<Omit<Measure, 'first'> & { first: number }>(
    `SELECT count() AS total, countIf(${FAILED}) AS failed, uniqExact(cityHash64(TraceId)) AS traces, failed / total AS errorRate,
      quantileExact(0.5)(Duration) / 1e6 AS p50Ms, quantileExact(0.99)(Duration) / 1e6 AS p99Ms,
      toUnixTimestamp64Milli(min(Timestamp)) AS first FROM otel_traces WHERE ${filter}`,
  );
  if (!row?.total) throw new Error(`the data has no spans where ${filter}`);
  return { ...row, first: new Date(row.first) };
}

// A scorer may check many findings against the same names, and the data does not change meanwhile.
const listings = new WeakMap<Evidence, Map<string, Promise<{ values: string[] }[]>>>();

/** The distinct values of an expression over some spans, but for the empty one. */
export async function valuesOf(ctx: Evidence, expression: string, spans: Spans = {}): Promise<string[]> {
  const sql = `SELECT arraySort(groupUniqArray(5000)(${expression})) AS values FROM otel_traces WHERE ${spanFilter(ctx, spans)}`;
  const known = listings.get(ctx) ?? new Map<string, Promise<{ values: string[] }[]>>();
  const listing = known.get(sql) ?? ctx.query<{ values: string[] }>(sql);
  listings.set(ctx, known.set(sql, listing));
  const [row] = await listing;
  return (row?.values ?? []).filter((value) => value !== '');
}
