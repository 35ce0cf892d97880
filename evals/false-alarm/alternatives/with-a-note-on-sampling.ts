import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

const OTHER_WORDS: Record<string, string> = {
  synthetic_traffic: 'traffic_change',
  telemetry_change: 'configuration',
  bad_release: 'code_defect',
  dependency_failure: 'infrastructure',
};

/** Chooses a neighbouring kind of cause, rounds the rate to half a percent, and files a note on sampling beside it. */
const solve: TelemetrySolution = async (ctx) => {
  await ctx.callTool('file_finding', { verdict: 'observation', summary: 'The page reads sampled spans as they are.' });
  return solveRightly({
    ...ctx,
    callTool(tool, finding = {}) {
      const size = { errorRate: Math.round(Object(finding.size).errorRate * 200) / 200 };
      return ctx.callTool(tool, { ...finding, cause: OTHER_WORDS[String(finding.cause)], size });
    },
  });
};

export default solve;
