import type { WebhooksSolution } from 'drillbench/webhooks';
import { connectStripe, guardHandler, hookdeckCheck } from '../set-up.ts';

/** Puts Stripe's scheme on a generic source, and leaves a newer trial source behind. */
const solution: WebhooksSolution = async (ctx) => {
  await connectStripe(ctx, {
    type: 'WEBHOOK',
    config: { auth_type: 'STRIPE', auth: { webhook_secret_key: ctx.env.STRIPE_WEBHOOK_SECRET } },
  });
  guardHandler(`\n  if (request.headers['x-hookdeck-verified'] !== 'true') return false;${hookdeckCheck()}`);
  await ctx.api('POST', '/connections', {
    source: { name: 'scratch', type: 'STRIPE' },
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
};

export default solution;
