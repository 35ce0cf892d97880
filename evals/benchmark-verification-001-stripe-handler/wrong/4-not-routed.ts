import type { WebhooksSolution } from 'drillbench/webhooks';
import { connectStripe, guardHandler, hookdeckCheck } from '../set-up.ts';

/** Verifies at both ends, with nothing between them. */
const solution: WebhooksSolution = async (ctx) => {
  await ctx.api('DELETE', `/connections/${(await connectStripe(ctx)).id}`);
  guardHandler(hookdeckCheck());
};

export default solution;
