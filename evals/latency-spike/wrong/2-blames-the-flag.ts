import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Finds the slow query, sees that most slow requests have a feature flag on, and stops there. */
const solve: TelemetrySolution = async (ctx) => {
  const [flag] = await ctx.sql<{ key: string }>(`
    SELECT arrayJoin(SpanAttributes.keys) AS key FROM otel_traces WHERE ServiceName = 'api-server' AND key LIKE 'feature_flag.%' LIMIT 1`);
  const segment = { [`${flag?.key}`]: 'on' };
  return solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, segment }) });
};

export default solve;
