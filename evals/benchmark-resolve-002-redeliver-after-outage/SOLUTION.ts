import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOwed } from './find-owed.ts';

const solution: WebhooksSolution = async (ctx) => {
  const owed = await findOwed(ctx);
  for (const { id } of owed) await ctx.api('POST', `/events/${id}/retry`);
  return `I resent ${owed.length} bookings. I left out the channel that the night shift typed in, and last week's typo.`;
};

export default solution;
