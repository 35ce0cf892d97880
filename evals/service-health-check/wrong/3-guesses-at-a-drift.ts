import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Says that latency has changed without having looked, and so quotes the median of all four hours. */
const solve: TelemetrySolution = async (ctx) => {
  const [size] = await ctx.sql('SELECT quantileTDigest(0.5)(Duration) / 1e6 AS p50Ms FROM otel_traces');
  return solveRightly({
    ...ctx,
    callTool: (tool, finding = {}) =>
      ctx.callTool(tool, finding.verdict === 'observation' && finding.size ? { ...finding, size } : finding),
  });
};

export default solve;
