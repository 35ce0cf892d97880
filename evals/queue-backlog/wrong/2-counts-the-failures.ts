import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Finds the error, but takes each try of the one message for an affected order. Those that wait leave no span. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding = {}) {
      const [size] = await ctx.sql(
        `SELECT count() AS affected FROM otel_traces WHERE SpanAttributes['error.type'] = '${finding.error}'`,
      );
      return ctx.callTool(tool, { ...finding, size });
    },
  });

export default solve;
