import type { WebhooksSolution } from 'drillbench/webhooks';
import { findFulfilment } from '../find-fulfilment.ts';

/** Makes the right events, none of which is delivered. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, prefix, filter } = await findFulfilment(ctx);
  await ctx.api('PUT', `/connections/${connection.id}/pause`);
  await filter({ $startsWith: prefix });
};

export default solution;
