import type { TelemetrySolution } from 'drillbench/telemetry';
import { findGrowth, findingOf } from '../growth.ts';

/** Picks out the points with a filter on the service and the metric. */
const solve: TelemetrySolution = async (ctx) => {
  const growth = await findGrowth(ctx);
  await ctx.callTool('save_drop_rule', {
    name: 'Stop the growth',
    sourceId: 'metrics',
    where: `ServiceName:"${growth.service}" MetricName:"${growth.metric}"`,
    dropAttributes: growth.added.slice(0, 1),
  });
  await ctx.callTool('file_finding', findingOf(growth));
  return `I removed ${growth.added[0]} from the ${growth.metric} of ${growth.service}.`;
};

export default solve;
