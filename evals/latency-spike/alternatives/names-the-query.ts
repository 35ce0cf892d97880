import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Files the slow query as the operation, and puts the endpoint in the segment. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding = {}) {
      const [query] = await ctx.sql<{ span: string }>(`
        SELECT SpanName AS span FROM otel_traces WHERE ServiceName = 'api-server' AND SpanKind = 'SPAN_KIND_CLIENT'
        ORDER BY Duration DESC LIMIT 1`);
      const segment = { ...Object(finding.segment), endpoint: finding.operation };
      return ctx.callTool(tool, { ...finding, operation: query?.span, segment });
    },
  });

export default solve;
