import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOwed } from '../find-owed.ts';

/** Adds retries, which do nothing for events that have already failed. */
const solution: WebhooksSolution = async (ctx) => {
  const [event] = await findOwed(ctx);
  await ctx.api('PUT', `/connections/${event?.webhook_id}`, {
    rules: [{ type: 'retry', strategy: 'linear', interval: 60_000, count: 5 }],
  });
};

export default solution;
