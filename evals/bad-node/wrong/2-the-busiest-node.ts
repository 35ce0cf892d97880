import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Suspects the machines, but takes the one whose processor is busiest without looking at what fails there. */
const solve: TelemetrySolution = async (ctx) => {
  const [segment] = await ctx.sql(`
    SELECT ResourceAttributes['k8s.node.name'] AS node FROM otel_metrics_gauge
    WHERE MetricName = 'container.cpu.utilization' GROUP BY node ORDER BY max(Value) DESC LIMIT 1`);
  return solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, segment }) });
};

export default solve;
