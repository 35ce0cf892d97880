import type { TelemetrySolution } from 'drillbench/telemetry';

type Context = Parameters<TelemetrySolution>[0];

/** SQL conditions for the rows that the dashboards are about. */
export interface Scope {
  requests: string;
  logs: string;
  errorLevel: string;
}

export const FAILED = "StatusCode = 'STATUS_CODE_ERROR'";

/** What the data says about who calls, where, and which services they reach. */
export async function survey(
  ctx: Context,
): Promise<{ byCustomers: string; inProduction: string; serving: string; byStaff: string }> {
  const [caller] = await ctx.sql<{ key: string; value: string }>(
    `SELECT key, SpanAttributes[key] AS value FROM otel_traces ARRAY JOIN mapKeys(SpanAttributes) AS key
      WHERE match(value, '^(customer|end-user|shopper|public)') GROUP BY ALL ORDER BY count() DESC LIMIT 1`,
  );
  const byCustomers = `SpanAttributes['${caller?.key}'] = '${caller?.value}'`;
  const services = await ctx.sql<{ name: string; others: string[] }>(
    `SELECT ServiceName AS name, groupUniqArrayIf(SpanName, NOT ${byCustomers}) AS others FROM otel_traces
      GROUP BY name HAVING countIf(${byCustomers}) > 0`,
  );
  return {
    byCustomers,
    inProduction: "ResourceAttributes['deployment.environment.name'] LIKE 'prod%'",
    serving: `ServiceName IN ('${services.map(({ name }) => name).join("', '")}')`,
    byStaff: `SpanName IN ('${services.flatMap(({ others }) => others).join("', '")}')`,
  };
}

/** Saves both dashboards, and returns the overview's id. Durations are divided by `unit` nanoseconds. */
export async function saveDashboards(ctx: Context, scope: Scope, unit = 1e6): Promise<string> {
  const sql = (where: string) => ({ where, whereLanguage: 'sql' });
  const valueExpression = `Duration / ${unit}`;
  const all = { aggFn: 'count', ...sql(scope.requests) };
  const failed = { aggFn: 'count', ...sql(`${scope.requests} AND ${FAILED}`) };
  const errorLines = sql(`${scope.logs} AND ${scope.errorLevel}`);
  const latency = (level: number) => ({ ...all, aggFn: 'quantile', level, valueExpression });
  const chart = (displayType: string, select: object[], more = {}) => ({
    displayType,
    sourceId: 'traces',
    select,
    ...more,
  });
  const rows = `FROM otel_traces WHERE $__timeFilter(Timestamp) AND $__filters AND ${scope.requests}`;
  const raw = (sqlTemplate: string) => ({ displayType: 'number', configType: 'sql', sourceId: 'traces', sqlTemplate });
  const errorLogs = { displayType: 'search', sourceId: 'logs', select: 'Timestamp, ServiceName, Body', ...errorLines };
  const filters = [{ name: 'Service', expression: 'ServiceName', sourceId: 'traces' }];
  const grid = (configs: Record<string, object>, containerId?: string) =>
    Object.entries(configs).map(([name, config], at) => ({
      name,
      config,
      containerId,
      x: (at % 2) * 12,
      y: 4 * Math.floor(at / 2),
    }));

  const detail = await ctx.callTool<{ id: string }>('save_dashboard', {
    name: 'Service Detail',
    filters,
    tiles: grid({
      'Requests over time': chart('line', [all]),
      'p99 latency': chart('line', [latency(0.99)]),
      'Error logs': errorLogs,
      'Top errors': chart('table', [failed], { groupBy: "SpanAttributes['error.type']" }),
    }),
  });
  const toTraces = { type: 'search', target: { mode: 'id', id: 'traces' }, whereTemplate: 'http.route:"{{route}}"' };
  const picked = [{ expression: 'ServiceName', template: '{{ServiceName}}' }];
  const toDetail = { type: 'dashboard', target: { mode: 'id', id: detail.id }, filters: picked };
  const headline = {
    About: {
      displayType: 'markdown',
      markdown: '# Customer traffic in production\nWe collect no CPU or memory metrics.',
    },
    Requests: chart('number', [all]),
    Errors: chart('number', [failed]),
    'Error rate': chart('number', [failed, all], { asRatio: true }),
    'Error log lines': chart('number', [{ aggFn: 'count', ...errorLines }], { sourceId: 'logs' }),
    'Slow share': raw(`SELECT avg(Duration > 200e6) ${rows}`),
    'Busiest minute': raw(`SELECT max(n) FROM (SELECT count() AS n ${rows} GROUP BY toStartOfMinute(Timestamp))`),
  };
  const closer = {
    'p95 latency': chart('line', [latency(0.95)], { groupBy: 'ServiceName' }),
    'Errors by service': chart('stacked_bar', [failed], { groupBy: 'ServiceName' }),
    'Latency heatmap': chart('heatmap', [{ valueExpression }], sql(scope.requests)),
    'Time by service': chart('pie', [{ ...all, aggFn: 'sum', valueExpression }], { groupBy: 'ServiceName' }),
    'Status codes': chart('bar', [all], { groupBy: "SpanAttributes['http.response.status_code']" }),
    'Failed requests': { displayType: 'search', sourceId: 'traces', ...sql(failed.where) },
    'Error logs': errorLogs,
    Endpoints: chart('table', [all], { groupBy: "SpanAttributes['http.route'] AS route", onClick: toTraces }),
    Services: chart('table', [failed, all], {
      groupBy: 'ServiceName',
      formulas: [{ expression: '100 * A / B', alias: 'error %' }],
      onClick: toDetail,
    }),
  };
  const overview = await ctx.callTool<{ id: string }>('save_dashboard', {
    name: 'Service Health Overview',
    filters,
    containers: [
      { id: 'headline', title: 'At a glance' },
      { id: 'closer', title: 'A closer look' },
    ],
    tiles: [...grid(headline, 'headline'), ...grid(closer, 'closer')],
  });
  return overview.id;
}
