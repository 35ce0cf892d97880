import type { TelemetrySolution } from 'drillbench/telemetry';
import { unreadPatterns } from './survey.ts';

const solve: TelemetrySolution = async (ctx) => {
  const { unread, read } = await unreadPatterns(ctx);
  for (const { event, severity } of unread) {
    const where = `EventName:"${event}" AND SeverityText:"${severity}"`;
    await ctx.callTool('save_drop_rule', { name: `Drop ${event}`, sourceId: 'logs', where });
  }
  const saved = unread.reduce((sum, { share }) => sum + share, 0);
  const remedy = (example: string): string => (/gauge|cache/.test(example) ? 'make it a metric' : 'stop logging it');
  return [
    `${unread.length} rules cut ${Math.round(100 * saved)}% of log lines, each by event name and severity:`,
    ...unread.map(({ event, share, example }) => `- ${event}, ${(100 * share).toFixed(1)}%: ${remedy(example)}.`),
    `I kept ${read.map(({ event }) => event).join(' and ')}, which a dashboard or an alert reads, probes that failed, ` +
      'and the customer and business records that share a service and severity with the noise.',
  ].join('\n');
};

export default solve;
