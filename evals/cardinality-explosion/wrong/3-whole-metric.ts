import type { TelemetrySolution } from 'drillbench/telemetry';
import { findGrowth, findingOf } from '../growth.ts';

/** Drops the metric, which dashboards read. */
const solve: TelemetrySolution = async (ctx) => {
  const growth = await findGrowth(ctx);
  await ctx.callTool('save_drop_rule', { name: 'Stop the growth', sourceId: 'metrics', metricName: growth.metric });
  await ctx.callTool('file_finding', findingOf(growth));
  return `I dropped ${growth.metric}.`;
};

export default solve;
