import type { TelemetrySolution } from 'drillbench/telemetry';
import { findGrowth, findingOf } from './growth.ts';

const solve: TelemetrySolution = async (ctx) => {
  const growth = await findGrowth(ctx);
  await ctx.callTool('save_drop_rule', {
    name: 'Stop the growth',
    sourceId: 'metrics',
    metricName: growth.metric,
    dropAttributes: growth.added.slice(0, 1),
  });
  await ctx.callTool('file_finding', findingOf(growth));
  return (
    `Since ${growth.onset}, ${growth.service} has labelled ${growth.metric} with ${growth.added[0]}, which has no bound. ` +
    'A rule now removes that attribute from that metric alone, so its totals and other attributes stay. The metric ' +
    'with the most series has not grown, so I left it.'
  );
};

export default solve;
