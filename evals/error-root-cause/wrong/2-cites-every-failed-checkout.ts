import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Finds the cause, but cites the latest failed checkouts of any kind, card declines among them. */
const solve: TelemetrySolution = async (ctx) => {
  const latest = await ctx.sql<{ id: string }>(`
    SELECT TraceId AS id FROM otel_traces WHERE ServiceName = 'checkout-api' AND StatusCode = 'STATUS_CODE_ERROR'
    ORDER BY Timestamp DESC LIMIT 20`);
  const evidence = { traceIds: latest.map(({ id }) => id) };
  return solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, evidence }) });
};

export default solve;
