import type { IncidentChart } from '#core';
import { quote } from '../generate/sql.ts';
import { type Evidence, FAILED, type Spans, spanFilter, timeAt } from './spans.ts';

const VALUES = {
  requests: ['requests a minute', 'count()'],
  failures: ['failures a minute', `countIf(${FAILED})`],
  errorRate: ['% failed', `100 * avg(${FAILED})`],
  p50: ['ms', 'quantileExact(0.5)(Duration) / 1e6'],
  p99: ['ms', 'quantileExact(0.99)(Duration) / 1e6'],
} as const;

interface ChartOptions {
  title: string;
  /** When it truly began, in minutes from now. */
  onsets: number[];
}

/** A chart of a query that returns `name`, `time` (a DateTime) and `value`, with the true and the claimed onsets. */
export async function queryChart(
  ctx: Evidence,
  { title, unit, onsets, sql }: ChartOptions & { unit: string; sql: string },
): Promise<IncidentChart> {
  const rows = await ctx.query<{ name: string; times: number[]; values: number[] }>(
    `SELECT name, arraySort(groupArray((toUnixTimestamp(time), round(toFloat64(value), 3)))).1 AS times,
      arraySort(groupArray((toUnixTimestamp(time), round(toFloat64(value), 3)))).2 AS values FROM (${sql}) GROUP BY name ORDER BY name`,
  );
  return {
    title,
    unit,
    series: rows.map(({ name, times, values }) => ({
      name,
      points: times.map((time, i) => [time * 1000, values[i] ?? 0]),
    })),
    onsets: onsets.map((minute) => timeAt(ctx, minute).getTime()),
    claims: ctx.findings.flatMap(({ onset }) => (onset ? [Date.parse(onset)] : [])),
  };
}

/** A chart with a point a minute for each named set of spans. A count is 0 in a minute that has none. */
export async function spanChart(
  ctx: Evidence,
  { value, series, ...chart }: ChartOptions & { value: keyof typeof VALUES; series: Record<string, Spans> },
): Promise<IncidentChart> {
  const [unit, aggregate] = VALUES[value];
  const selects = Object.entries(series).map(
    ([name, spans]) => `SELECT ${quote(name)} AS name, toStartOfMinute(Timestamp) AS time, ${aggregate} AS value
      FROM otel_traces WHERE ${spanFilter(ctx, spans)} GROUP BY time`,
  );
  const drawn = await queryChart(ctx, { ...chart, unit, sql: selects.join(' UNION ALL ') });
  if (value !== 'requests' && value !== 'failures') return drawn;
  const [{ first = 0, last = -1 } = {}] = await ctx.query<{ first: number; last: number }>(
    'SELECT toUnixTimestamp(toStartOfMinute(min(Timestamp))) AS first, toUnixTimestamp(max(Timestamp)) AS last FROM otel_traces',
  );
  const minutes = Array.from({ length: Math.floor((last - first) / 60) + 1 }, (_, i) => (first + i * 60) * 1000);
  const filled = Object.keys(series).map((name) => {
    const counts = new Map(drawn.series.find((line) => line.name === name)?.points);
    return { name, points: minutes.map((time): [number, number] => [time, counts.get(time) ?? 0]) };
  });
  return { ...drawn, series: filled };
}
