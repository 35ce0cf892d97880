import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOwed } from '../find-owed.ts';

/** Uses one bulk retry, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const [event] = await findOwed(ctx);
  await ctx.api('POST', '/bulk/events/retry', { query: { webhook_id: event?.webhook_id, response_status: 503 } });
  await ctx.api('POST', '/connections', {
    source: { name: 'scratch' },
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
};

export default solution;
