import type { WebhooksSolution } from 'drillbench/webhooks';
import { connectStripe, guardHandler, hookdeckCheck } from '../set-up.ts';

/** Signs the body after parsing it, which is no longer the bytes that were sent. */
const solution: WebhooksSolution = async (ctx) => {
  await connectStripe(ctx);
  guardHandler(hookdeckCheck({ signed: 'JSON.stringify(JSON.parse(raw))' }));
};

export default solution;
