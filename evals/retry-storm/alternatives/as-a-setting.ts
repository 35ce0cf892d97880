import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Calls the retry policy a matter of configuration, and dates the trouble from the end of the database's blip. */
const solve: TelemetrySolution = async (ctx) => {
  const [blip] = await ctx.sql<{ onset: string }>(`
    SELECT toString(max(Timestamp)) AS onset FROM otel_traces
    WHERE StatusCode = 'STATUS_CODE_ERROR' AND SpanAttributes['db.system.name'] != ''`);
  return solveRightly({
    ...ctx,
    callTool: (tool, finding) => ctx.callTool(tool, { ...finding, ...blip, cause: 'configuration' }),
  });
};

export default solve;
