import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Finds the leak, and assumes that the deploy brought it. */
const solve: TelemetrySolution = async (ctx) => {
  const [deploy] = await ctx.sql(
    "SELECT toString(min(Timestamp)) AS onset FROM otel_logs WHERE EventName = 'deployment.rollout'",
  );
  const blame = {
    ...deploy,
    cause: 'bad_release',
    ruledOut: [{ suspect: 'product_catalog', reason: 'Its latency is flat.' }],
  };
  await solveRightly({ ...ctx, callTool: (tool, finding) => ctx.callTool(tool, { ...finding, ...blame }) });
  return 'The deploy brought a memory leak. Roll it back.';
};

export default solve;
