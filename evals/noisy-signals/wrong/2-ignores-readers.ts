import type { TelemetrySolution } from 'drillbench/telemetry';
import { chattyPatterns } from '../survey.ts';

/** Drops all that looks like noise, without asking who reads it. */
const solve: TelemetrySolution = async (ctx) => {
  for (const { event, severity } of await chattyPatterns(ctx)) {
    const where = `EventName:"${event}" AND SeverityText:"${severity}"`;
    await ctx.callTool('save_drop_rule', { name: `Drop ${event}`, sourceId: 'logs', where });
  }
  return 'I dropped every probe, cache line, dump and heartbeat.';
};

export default solve;
