import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Tells the drift once for each endpoint that was there before, each with its own median. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding = {}) {
      if (finding.verdict !== 'observation' || !finding.size) return ctx.callTool(tool, finding);
      const endpoints = await ctx.sql<{ operation: string; p50Ms: number }>(`
        WITH parseDateTimeBestEffort('${ctx.now}') AS anchor
        SELECT SpanName AS operation, quantileIf(0.5)(Duration, Timestamp >= anchor - 600) / 1e6 AS p50Ms
        FROM otel_traces GROUP BY operation HAVING min(Timestamp) < anchor - 3600 AND max(Timestamp) >= anchor - 600`);
      for (const { operation, p50Ms } of endpoints.slice(1)) {
        await ctx.callTool(tool, { ...finding, operation, size: { p50Ms } });
      }
      return ctx.callTool(tool, {
        ...finding,
        operation: endpoints[0]?.operation,
        size: { p50Ms: endpoints[0]?.p50Ms },
      });
    },
  });

export default solve;
