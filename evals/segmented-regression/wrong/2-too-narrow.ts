import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Finds the pair, then narrows it further to the endpoint that happens to have the most errors. */
const solve: TelemetrySolution = async (ctx) => {
  const [top] = await ctx.sql<{ route: string }>(`
    SELECT topK(1)(SpanAttributes['http.route'])[1] AS route FROM otel_traces
    WHERE ServiceName = 'api-server' AND StatusCode = 'STATUS_CODE_ERROR'`);
  return solveRightly({
    ...ctx,
    callTool: (tool, finding = {}) =>
      ctx.callTool(tool, { ...finding, segment: { ...Object(finding.segment), 'http.route': top?.route } }),
  });
};

export default solve;
