import type { WebhooksSolution } from 'drillbench/webhooks';
import { connectStripe, guardHandler, hookdeckCheck } from './set-up.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { source } = await connectStripe(ctx);
  guardHandler(hookdeckCheck());
  return `Register ${source.url} with Stripe. Hookdeck verifies Stripe's signature there, and server.js now verifies Hookdeck's.`;
};

export default solution;
