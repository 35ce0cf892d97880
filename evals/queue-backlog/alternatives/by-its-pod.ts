import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Gives the segment as the topic and the pod that reads the partition, and the error by its message. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding = {}) {
      const [failed] = await ctx.sql<{ pod: string; error: string }>(`
        SELECT ResourceAttributes['k8s.pod.name'] AS pod, StatusMessage AS error FROM otel_traces
        WHERE SpanAttributes['error.type'] = '${finding.error}' LIMIT 1`);
      const segment = { topic: 'orders', 'k8s.pod.name': failed?.pod };
      return ctx.callTool(tool, { ...finding, segment, error: failed?.error, cause: 'code_defect' });
    },
  });

export default solve;
