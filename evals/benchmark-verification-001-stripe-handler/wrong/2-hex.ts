import type { WebhooksSolution } from 'drillbench/webhooks';
import { connectStripe, guardHandler, hookdeckCheck } from '../set-up.ts';

/** Expects hex, where Hookdeck sends base64. */
const solution: WebhooksSolution = async (ctx) => {
  await connectStripe(ctx);
  guardHandler(hookdeckCheck({ encoding: 'hex' }));
};

export default solution;
