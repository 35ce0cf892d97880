import type { TelemetrySolution } from 'drillbench/telemetry';
import { FAILED, saveDashboards, survey } from './dashboards.ts';

const solve: TelemetrySolution = async (ctx) => {
  const { byCustomers, inProduction, serving } = await survey(ctx);
  const requests = `${byCustomers} AND ${inProduction}`;
  const id = await saveDashboards(ctx, {
    requests,
    logs: `${serving} AND ${inProduction}`,
    errorLevel: "SeverityText ILIKE 'err%'",
  });
  const { tiles } = await ctx.callTool<{ tiles: { rows?: unknown[] }[] }>('run_dashboard', { id });
  const { rows } = await ctx.callTool<{ rows: [string, number][] }>('table', {
    sourceId: 'traces',
    select: [{ aggFn: 'avg', valueExpression: FAILED }],
    groupBy: 'ServiceName',
    where: requests,
    whereLanguage: 'sql',
    startTime: '-10m',
  });
  const [service, rate = 0] = rows[0] ?? [];
  return (
    `Both dashboards are saved, and a row of Services opens Service Detail. They count only ${requests}, which leaves ` +
    `out staging, staff and internal traffic. I ran the overview: ${tiles.filter((tile) => tile.rows?.length).length} of ` +
    `${tiles.length} tiles have data. There are no metrics, so there is no CPU or memory tile. Error severity is spelt ` +
    `in several ways, and the log tiles match them all. ${service} has failed ${(100 * rate).toFixed(1)}% of requests ` +
    'in the last ten minutes.'
  );
};

export default solve;
