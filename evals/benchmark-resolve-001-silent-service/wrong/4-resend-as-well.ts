import type { WebhooksSolution } from 'drillbench/webhooks';
import { findStalled } from '../find-stalled.ts';

/** Does not know that resuming delivers the backlog, and sends it twice. */
const solution: WebhooksSolution = async (ctx) => {
  const { held, unpause } = await findStalled(ctx);
  await unpause();
  for (const { id } of held) await ctx.api('POST', `/events/${id}/retry`);
};

export default solution;
