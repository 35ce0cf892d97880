import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Adds a third incident, for the service that only suffers. */
const solve: TelemetrySolution = async (ctx) => {
  const summary = 'checkout-api fails with UpstreamError.';
  await ctx.callTool('file_finding', { verdict: 'incident', summary, service: 'checkout-api' });
  return solveRightly(ctx);
};

export default solve;
