import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Finds both services, but takes them for one event and gives both the same start. */
const solve: TelemetrySolution = (ctx) => {
  let onset: unknown;
  return solveRightly({
    ...ctx,
    callTool(tool, finding) {
      onset ??= finding?.onset;
      return ctx.callTool(tool, { ...finding, onset });
    },
  });
};

export default solve;
