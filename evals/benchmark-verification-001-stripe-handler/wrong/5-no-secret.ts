import type { WebhooksSolution } from 'drillbench/webhooks';
import { connectStripe, guardHandler, hookdeckCheck } from '../set-up.ts';

/** Takes the source's type to be enough, so it verifies nothing. */
const solution: WebhooksSolution = async (ctx) => {
  await connectStripe(ctx, { config: {} });
  guardHandler(hookdeckCheck());
};

export default solution;
