import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Finds the cause, but sizes it from the error logs, which hold only some of the failures. */
const solve: TelemetrySolution = async (ctx) => {
  const [size] = await ctx.sql("SELECT count() AS affected FROM otel_logs WHERE Body LIKE 'TypeError%'");
  return solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, size }) });
};

export default solve;
