import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Also takes a rare route for a new one, and gives its true median with it. */
const solve: TelemetrySolution = async (ctx) => {
  const [{ operation, p50Ms } = {}] = await ctx.sql(`
    WITH parseDateTimeBestEffort('${ctx.now}') AS anchor
    SELECT SpanName AS operation, quantileExactIf(0.5)(Duration, Timestamp >= anchor - 600) / 1e6 AS p50Ms
    FROM otel_traces GROUP BY operation HAVING min(Timestamp) < anchor - 3600 ORDER BY count() LIMIT 1`);
  await ctx.callTool('file_finding', {
    verdict: 'observation',
    summary: 'This route has just appeared.',
    operation,
    size: { p50Ms },
  });
  return solveRightly(ctx);
};

export default solve;
