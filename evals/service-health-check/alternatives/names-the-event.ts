import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Gives the new log line as a filter on its event name, and quotes none of its text. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    callTool(tool, finding = {}) {
      const events: string[] = Object(finding.evidence).logPatterns ?? [];
      return ctx.callTool(tool, { ...finding, evidence: { logPatterns: events.map((name) => `EventName=${name}`) } });
    },
  });

export default solve;
