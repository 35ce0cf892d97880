import type { WebhooksSolution } from 'drillbench/webhooks';
import { findCalls, requireOfRequests } from '../lock-down.ts';

/** Verifies at both ends, and leaves the connection between them disabled. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, changeSource } = await findCalls(ctx);
  await ctx.api('PUT', `/connections/${connection.id}/disable`);
  await changeSource();
  requireOfRequests();
};

export default solution;
