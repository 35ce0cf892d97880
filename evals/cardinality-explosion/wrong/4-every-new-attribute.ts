import type { TelemetrySolution } from 'drillbench/telemetry';
import { findGrowth, findingOf } from '../growth.ts';

/** Also removes the harmless attribute that came with it. */
const solve: TelemetrySolution = async (ctx) => {
  const growth = await findGrowth(ctx);
  await ctx.callTool('save_drop_rule', {
    name: 'Stop the growth',
    sourceId: 'metrics',
    metricName: growth.metric,
    dropAttributes: growth.added,
  });
  await ctx.callTool('file_finding', findingOf(growth));
  return `I removed ${growth.added.join(' and ')} from ${growth.metric}.`;
};

export default solve;
