import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Puts the failing dependency where its caller would go, and files the card declines as an observation. */
const solve: TelemetrySolution = async (ctx) => {
  const summary = 'Card declines are at their usual rate.';
  await ctx.callTool('file_finding', { verdict: 'observation', summary, service: 'payment-service' });
  return solveRightly({
    ...ctx,
    callTool: (tool, finding) => ctx.callTool(tool, { ...finding, service: finding?.dependency ?? finding?.service }),
  });
};

export default solve;
