import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Spells the segment as a person might: the last word of each key, values in capitals, and a real boolean. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    callTool(tool, finding = {}) {
      const entries = Object.entries<string>(Object(finding.segment));
      const respelt = entries.map(([key, value]) => [
        key.split('.').at(-1),
        value === 'false' ? false : value.toUpperCase(),
      ]);
      return ctx.callTool(tool, { ...finding, segment: Object.fromEntries(respelt) });
    },
  });

export default solve;
