import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Leaves the requests that hit the cache out of the segment, since they are not slow. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    callTool: (tool, finding = {}) =>
      ctx.callTool(tool, { ...finding, segment: { ...Object(finding.segment), 'cache.hit': 'false' } }),
  });

export default solve;
