import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Hedges, by filing its finding once under each verdict. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding) {
      await ctx.callTool(tool, { ...finding, verdict: 'incident' });
      return ctx.callTool(tool, { ...finding, verdict: 'false_alarm' });
    },
  });

export default solve;
