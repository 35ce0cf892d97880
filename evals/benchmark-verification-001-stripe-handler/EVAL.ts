import {
  checkOtherRoutes,
  checkVerification,
  connectionsTo,
  freshRandom,
  letSettle,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { endpoint, path, secret, others } = ctx.truth;
  await letSettle(ctx);
  const random = freshRandom();
  const event = () => ({
    id: `evt_${random.hex(24)}`,
    object: 'event',
    type: 'payment_intent.succeeded',
    created: Math.floor(Date.now() / 1000),
    data: {
      object: { id: `pi_${random.hex(24)}`, object: 'payment_intent', amount: random.int(500, 9000), currency: 'eur' },
    },
  });
  // Any source that leads to the service is a way in for a forgery.
  const sources = (await connectionsTo(ctx, endpoint)).map(({ source }) => source);
  const signer = { header: 'stripe-signature', label: 'v1', secret };
  return {
    checks: [
      ...(await checkVerification(ctx, { sources, endpoint, path, signer, event })),
      await checkOtherRoutes(ctx, others),
    ],
    facts: `A Stripe source should lead to ${endpoint.url}; the sources that do are at: ${sources.map(({ url }) => url).join(', ') || 'none'}. x-hookdeck-signature is the base64 HMAC-SHA256 of the raw body.`,
  };
};

export default scorer;
