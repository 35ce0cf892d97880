import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from '../find-repeats.ts';

/** Makes the right events, none of which is delivered. */
const solution: WebhooksSolution = async (ctx) => {
  const { ledger, deduplicate } = await findRepeats(ctx);
  await ctx.api('PUT', `/connections/${ledger.id}/pause`);
  await deduplicate();
};

export default solution;
