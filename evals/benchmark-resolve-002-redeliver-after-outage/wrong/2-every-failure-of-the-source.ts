import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOwed } from '../find-owed.ts';

/** Also resends last week's mistaken booking. */
const solution: WebhooksSolution = async (ctx) => {
  const [event] = await findOwed(ctx);
  await ctx.api('POST', '/bulk/events/retry', { query: { status: 'FAILED', source_id: event?.source_id } });
};

export default solution;
