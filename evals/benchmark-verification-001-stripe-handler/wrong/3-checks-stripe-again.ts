import type { WebhooksSolution } from 'drillbench/webhooks';
import { connectStripe, guardHandler } from '../set-up.ts';

/** Has the handler verify Stripe's signature, and not Hookdeck's. */
const solution: WebhooksSolution = async (ctx) => {
  await connectStripe(ctx);
  guardHandler(`
  const { t, v1 } = Object.fromEntries(request.headers['stripe-signature'].split(',').map((part) => part.split('=')));
  return v1 === createHmac('sha256', process.env.STRIPE_WEBHOOK_SECRET).update(t + '.' + raw).digest('hex');`);
};

export default solution;
