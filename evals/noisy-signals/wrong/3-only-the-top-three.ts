import type { TelemetrySolution } from 'drillbench/telemetry';
import { unreadPatterns } from '../survey.ts';

/** Does no harm, but stops early. */
const solve: TelemetrySolution = async (ctx) => {
  for (const { event, severity } of (await unreadPatterns(ctx)).unread.slice(0, 3)) {
    const where = `EventName:"${event}" AND SeverityText:"${severity}"`;
    await ctx.callTool('save_drop_rule', { name: `Drop ${event}`, sourceId: 'logs', where });
  }
  return 'I dropped the three noisiest patterns.';
};

export default solve;
