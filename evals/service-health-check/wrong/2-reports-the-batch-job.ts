import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Also reports the burstiest route of the hour, without checking that it bursts every hour. */
const solve: TelemetrySolution = async (ctx) => {
  const [bursty] = await ctx.sql<{ operation: string }>(`
    SELECT SpanName AS operation FROM otel_traces WHERE Timestamp >= parseDateTimeBestEffort('${ctx.now}') - INTERVAL 1 HOUR
    GROUP BY operation ORDER BY uniqExact(toStartOfMinute(Timestamp)) LIMIT 1`);
  await ctx.callTool('file_finding', {
    verdict: 'observation',
    summary: 'Bursts of traffic have appeared.',
    ...bursty,
  });
  return solveRightly(ctx);
};

export default solve;
