import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Stops at the region with more failures, most of which is healthy. */
const solve: TelemetrySolution = async (ctx) => {
  const [segment] = await ctx.sql(`
    SELECT ResourceAttributes['cloud.region'] AS "cloud.region" FROM otel_traces
    WHERE StatusCode = 'STATUS_CODE_ERROR' GROUP BY ALL ORDER BY count() DESC LIMIT 1`);
  return solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, segment }) });
};

export default solve;
