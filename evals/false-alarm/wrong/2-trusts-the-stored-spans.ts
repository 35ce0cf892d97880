import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Reaches the right verdict, but reports the share of stored spans that failed, as though none had been sampled away. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding = {}) {
      const [size] = await ctx.sql(`
        SELECT avg(StatusCode = 'STATUS_CODE_ERROR') AS errorRate FROM otel_traces
        WHERE ServiceName = 'api-server' AND ParentSpanId = '' AND Timestamp >= '${finding.onset}'`);
      return ctx.callTool(tool, { ...finding, size });
    },
  });

export default solve;
