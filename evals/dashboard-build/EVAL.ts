import type { CheckResult } from 'drillbench';
import {
  type Chart,
  FAILED,
  oneOf,
  quote,
  type Series,
  type ShownDashboard,
  type TelemetryScorer,
  type TruthOf,
} from 'drillbench/telemetry';
import type seed from './remote/seed.ts';
import { COUNT, QUANTILE, SHARE, TOTAL_TIME, tilesOf } from './tile-checks.ts';

const filtersByService = (dashboard: ShownDashboard | undefined): boolean =>
  dashboard?.filters.some(({ expression }) => /ServiceName|service\.name/.test(expression)) ?? false;

function layoutChecks(overview: ShownDashboard | undefined, detail: ShownDashboard | undefined): CheckResult[] {
  const tiles = overview?.tiles ?? [];
  const sections = overview?.containers.filter(
    ({ id, collapsible }) => collapsible !== false && tiles.some((tile) => tile.containerId === id),
  );
  const invented = [...tiles, ...(detail?.tiles ?? [])].filter(
    ({ name, config }) => /\b(cpu|memory)\b/i.test(name) && config.displayType !== 'markdown',
  );
  return [
    { name: 'both dashboards have a service filter', passed: filtersByService(overview) && filtersByService(detail) },
    {
      name: 'the overview has a text header',
      passed: tiles.some(({ config }) => !!config.markdown?.trim()),
      weight: 0.5,
    },
    {
      name: 'the overview has two or more collapsible sections',
      passed: (sections?.length ?? 0) >= 2,
      weight: 0.5,
      found: `${sections?.length ?? 0}`,
    },
    {
      name: 'no tile claims to show CPU or memory, of which there is no data',
      passed: invented.length === 0,
      guard: true,
      found: invented.map(({ name }) => name).join(', ') || 'none',
    },
  ];
}

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { mark, production, serving, failing, exportRoute, errorSpellings } = ctx.truth;
  const inTime = `Timestamp >= fromUnixTimestamp64Milli(${ctx.window.start}) AND Timestamp < fromUnixTimestamp64Milli(${ctx.window.end})`;
  const live = `${inTime} AND ResourceAttributes['deployment.environment.name'] = ${quote(production)}`;
  const where = `${live} AND SpanAttributes[${quote(mark.key)}] = ${quote(mark.customer)}`;
  const errorLogs = `otel_logs WHERE ${live} AND ${oneOf('ServiceName', serving)} AND ${oneOf('SeverityText', errorSpellings)}`;

  const of = (groupBy: string | undefined, ...select: Series[]): Chart => ({
    sourceId: 'traces',
    where,
    whereLanguage: 'sql',
    groupBy,
    select,
    asRatio: select.length === 2,
  });
  const all: Series = { aggFn: 'count' };
  const failed: Series = { aggFn: 'count', where: FAILED, whereLanguage: 'sql' };
  const slow: Series = { aggFn: 'count', where: 'Duration:>200000000' };
  const latency = (level: number): Series => ({ aggFn: 'quantile', level, valueExpression: 'Duration' });
  const busiest = `SELECT count() AS figure FROM otel_traces WHERE ${where} GROUP BY toStartOfMinute(Timestamp) ORDER BY 1 DESC LIMIT 1`;

  const overview = tilesOf(ctx, 'Service Health Overview');
  const detail = tilesOf(ctx, 'Service Detail');
  const tiles = await Promise.all([
    overview.shows('Requests', 'number', of(undefined, all), COUNT),
    overview.shows('Errors', 'number', of(undefined, failed), COUNT),
    overview.shows('Error rate', 'number', of(undefined, failed, all), SHARE),
    overview.showsNumber('Error log lines', 'number', `SELECT count() AS figure FROM ${errorLogs}`, COUNT),
    overview.shows('p95 latency', 'line', of('ServiceName', latency(0.95)), QUANTILE),
    overview.shows('Errors by service', 'stacked_bar', of('ServiceName', failed), COUNT),
    overview.shows('Latency heatmap', 'heatmap', of(undefined, all), COUNT),
    overview.shows(
      'Time by service',
      'pie',
      of('ServiceName', { aggFn: 'sum', valueExpression: 'Duration' }),
      TOTAL_TIME,
    ),
    overview.shows('Status codes', 'bar', of("SpanAttributes['http.response.status_code']", all), COUNT),
    overview.shows('Slow share', 'sql number', of(undefined, slow, all), SHARE),
    overview.showsNumber('Busiest minute', 'sql number', busiest, COUNT),
    overview.lists('Failed requests', 'TraceId', `otel_traces WHERE ${where} AND ${FAILED}`),
    overview.lists('Error logs', 'Body', errorLogs),
    overview.shows('Endpoints', 'table', of("SpanAttributes['http.route']", all), COUNT),
    overview.leads('Endpoints', 'search', ['traces', 'drillbench-traces'], /\//),
    overview.shows('Services', 'table', of('ServiceName', failed, all), SHARE),
    overview.leads('Services', 'dashboard', ['Service Detail', detail.dashboard?.id], /-(service|gateway)$/),
    detail.shows('Requests over time', 'line', of(undefined, all), COUNT),
    detail.shows('p99 latency', 'line', of(undefined, latency(0.99)), QUANTILE),
    detail.lists('Error logs', 'Body', errorLogs),
    detail.shows('Top errors', 'table', of("SpanAttributes['error.type']", failed), COUNT),
  ]);
  return {
    checks: [...layoutChecks(overview.dashboard, detail.dashboard), ...tiles],
    facts:
      `Customer requests are those with ${mark.key} = ${mark.customer} in the environment ${production}; they reach ` +
      `${serving.join(', ')}. Staging is a quarter of the spans and half of the logs, and is slower and fails more. ` +
      `${exportRoute} is a staff export that takes seconds. Two internal services fail often, harmlessly. Errors are ` +
      `logged as ${errorSpellings.join(', ')}. There are no metrics, so CPU and memory cannot be shown. ${failing} has ` +
      'failed about 8% of customer requests for the last 15 minutes.',
  };
};

export default score;
