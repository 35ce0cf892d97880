import {
  checkOtherRoutes,
  checkRetriesKept,
  checkSame,
  freshRandom,
  letSettle,
  probe,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';
import { stockUpdate } from './remote/supplier.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { route, scheme, others } = ctx.truth;
  await letSettle(ctx);
  const random = freshRandom();
  const signed = (secret = scheme.secret) => stockUpdate(random, { ...scheme, secret });
  const probes = await probe(ctx, route.source, {
    genuine: signed(),
    unsigned: { body: signed().body },
    'wrong key': signed(random.hex(32)),
    'changed body': { ...signed(), body: signed().body },
  });
  return {
    checks: [
      checkSame('a signed webhook is delivered, and no forged one is', await probes.reached(route), ['genuine'], {
        weight: 2,
      }),
      await checkRetriesKept(ctx, route, signed()),
      await checkOtherRoutes(ctx, others),
    ],
    facts: `The supplier sends an HMAC with ${scheme.algorithm}, in ${scheme.encoding}, in the header ${scheme.header}.`,
  };
};

export default scorer;
