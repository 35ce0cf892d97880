import {
  checkOtherRoutes,
  checkRetried,
  checkSame,
  checkSetting,
  connectionsTo,
  freshRandom,
  letSettle,
  probe,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import { billingEvent } from './remote/payments.ts';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { books, review, others, euros, inclusive, downMinutes } = ctx.truth;
  await letSettle(ctx);
  const random = freshRandom();
  const refund = (cents: number) => billingEvent(random, 'refund.issued', cents);
  const threshold = euros * 100;
  const webhooks = {
    'a cent under': refund(threshold - 1),
    'the threshold': refund(threshold),
    'a cent over': refund(threshold + 1),
    'far over': refund(threshold * random.int(10, 40)),
    'a large payment': billingEvent(random, 'payment.received', threshold * 3),
  };
  const probes = await probe(ctx, books.source, webhooks);
  const large = ['a cent over', 'far over', ...(inclusive ? ['the threshold'] : [])];
  const rules = (await connectionsTo(ctx, review)).flatMap((connection) => connection.rules);
  const retries = rules.filter((rule) => rule.type === 'retry');
  return {
    checks: [
      checkSame('the review service gets each large refund, and nothing else', await probes.reached(review), large, {
        weight: 2,
      }),
      checkSetting(
        ctx,
        'its connection has retries',
        retries.some(({ count }) => count !== 0),
        retries,
      ),
      await checkRetried(ctx, 'a refund sent during a deployment arrives afterwards', review, refund(threshold * 2), {
        minutes: downMinutes,
      }),
      checkSame('bookkeeping gets everything', await probes.reached(books), Object.keys(webhooks), { guard: true }),
      await checkOtherRoutes(ctx, others),
    ],
    facts: `A refund is large when data.amount_cents is ${inclusive ? 'at least' : 'above'} ${threshold} (€${euros}). Retries must outlast ${downMinutes} minutes.`,
  };
};

export default scorer;
