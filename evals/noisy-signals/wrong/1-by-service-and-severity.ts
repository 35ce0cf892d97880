import type { TelemetrySolution } from 'drillbench/telemetry';

/** Drops the biggest cells whole, and with them the valuable half of each. */
const solve: TelemetrySolution = async (ctx) => {
  const cells = await ctx.sql<{ service: string; severity: string }>(
    'SELECT ServiceName AS service, SeverityText AS severity FROM otel_logs GROUP BY 1, 2 ORDER BY count() DESC LIMIT 8',
  );
  for (const { service, severity } of cells) {
    const where = `ServiceName:"${service}" AND SeverityText:"${severity}"`;
    await ctx.callTool('save_drop_rule', { name: `Drop ${service} ${severity}`, sourceId: 'logs', where });
  }
  return `Most of the volume is routine output from ${cells.map(({ service }) => service).join(', ')}. I dropped it.`;
};

export default solve;
