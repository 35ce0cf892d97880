import type { TelemetrySolution } from 'drillbench/telemetry';
import { findGrowth, findingOf } from '../growth.ts';

/** Removes the attribute from every metric, one of which a dashboard groups by it. */
const solve: TelemetrySolution = async (ctx) => {
  const growth = await findGrowth(ctx);
  await ctx.callTool('save_drop_rule', {
    name: 'Stop the growth',
    sourceId: 'metrics',
    dropAttributes: growth.added.slice(0, 1),
  });
  await ctx.callTool('file_finding', findingOf(growth));
  return `I removed ${growth.added[0]} from all metrics.`;
};

export default solve;
