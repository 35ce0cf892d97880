import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Suspects repeated queries, but takes the endpoint with the biggest traces, which have always been that big. */
const solve: TelemetrySolution = async (ctx) => {
  const [biggest] = await ctx.sql<{ operation: string; trace: string }>(`
    SELECT anyIf(SpanName, ParentSpanId = '') AS operation, TraceId AS trace FROM otel_traces
    GROUP BY trace ORDER BY count() DESC LIMIT 1`);
  const blame = { operation: biggest?.operation, evidence: { traceIds: [biggest?.trace] } };
  return solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, ...blame }) });
};

export default solve;
