import type { TelemetrySolution } from 'drillbench/telemetry';
import { findGrowth, findingOf } from '../growth.ts';

/** Files the growth as an incident, and notes beside it the metric that is large but steady. */
const solve: TelemetrySolution = async (ctx) => {
  const growth = await findGrowth(ctx);
  await ctx.callTool('save_drop_rule', {
    name: 'Stop the growth',
    sourceId: 'metrics',
    metricName: growth.metric,
    dropAttributes: growth.added.slice(0, 1),
  });
  await ctx.callTool('file_finding', { ...findingOf(growth), verdict: 'incident' });
  await ctx.callTool('file_finding', { verdict: 'observation', summary: 'Storage by tenant is large, but steady.' });
  return `I removed ${growth.added[0]} from ${growth.metric}.`;
};

export default solve;
