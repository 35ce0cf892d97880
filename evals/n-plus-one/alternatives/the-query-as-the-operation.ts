import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Blames the release, with the repeated query as the operation and the endpoint as the segment. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    callTool(tool, finding = {}) {
      const operation = /SELECT \w+/.exec(String(finding.summary))?.[0];
      const segment = { 'http.route': String(finding.operation).split(' ')[1] };
      return ctx.callTool(tool, { ...finding, operation, segment, cause: 'bad_release' });
    },
  });

export default solve;
