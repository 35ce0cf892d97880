import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Suspects retries, but takes the caller with the most calls a request, which has always made that many. */
const solve: TelemetrySolution = async (ctx) => {
  const [caller] = await ctx.sql<{ service: string; traceIds: string[] }>(`
    SELECT ServiceName AS service, groupUniqArrayIf(3)(TraceId, StatusCode = 'STATUS_CODE_ERROR') AS traceIds
    FROM otel_traces WHERE SpanKind = 'SPAN_KIND_CLIENT' GROUP BY service, SpanName
    ORDER BY count() / uniqExact(TraceId) DESC LIMIT 1`);
  const blame = { service: caller?.service, evidence: { traceIds: caller?.traceIds } };
  return solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, ...blame }) });
};

export default solve;
