import type { TelemetrySolution } from 'drillbench/telemetry';
import solveRightly from '../SOLUTION.ts';

/** Quotes one of the new log lines in full, and names routes without their methods. */
const solve: TelemetrySolution = (ctx) =>
  solveRightly({
    ...ctx,
    async callTool(tool, finding = {}) {
      const [event] = Object(finding.evidence).logPatterns ?? [];
      const lines = event
        ? await ctx.sql<{ Body: string }>(`SELECT Body FROM otel_logs WHERE EventName = '${event}' LIMIT 1`)
        : [];
      const operation = typeof finding.operation === 'string' ? finding.operation.split(' ')[1] : undefined;
      return ctx.callTool(tool, { ...finding, operation, evidence: { logPatterns: lines.map(({ Body }) => Body) } });
    },
  });

export default solve;
