import type { TelemetrySolution } from 'drillbench/telemetry';
import { unreadPatterns } from '../survey.ts';

/** One SQL rule on how the messages begin, which keeps a sample. */
const solve: TelemetrySolution = async (ctx) => {
  const { unread } = await unreadPatterns(ctx);
  const where = unread.map(({ example }) => `startsWith(Body, '${example.slice(0, 10)}')`).join(' OR ');
  await ctx.callTool('save_drop_rule', {
    name: 'Sample chatter',
    sourceId: 'logs',
    where,
    whereLanguage: 'sql',
    keepOneIn: 10,
  });
  return `I kept one line in ten of ${unread.map(({ event }) => event).join(', ')}.`;
};

export default solve;
