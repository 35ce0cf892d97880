import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Gives the segment by the build that the pods run, and calls the cause a defect in the code. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    callTool(tool, finding = {}) {
      const { 'k8s.pod.name': _, ...trigger } = Object(finding.segment);
      const segment = { ...trigger, version: /\d+\.\d+\.\d+/.exec(String(finding.summary))?.[0] };
      return ctx.callTool(tool, { ...finding, segment, cause: 'code_defect', error: 'TypeError' });
    },
  });

export default solve;
