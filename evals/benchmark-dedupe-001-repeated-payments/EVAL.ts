import {
  checkOtherRoutes,
  checkRetriesKept,
  checkSame,
  freshRandom,
  letSettle,
  needsReceivers,
  probe,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import { notifications } from './remote/notifications.ts';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { ledger, archive, others, key, minutes } = ctx.truth;
  await letSettle(ctx);
  const { payment, notify } = notifications(freshRandom(), key);
  const paid = payment();
  const capture = notify('payment.captured', paid);
  const pair = await probe(ctx, ledger.source, { original: capture(), repeat: capture() });
  const distinct = {
    'another payment': notify('payment.captured')(),
    'a refund': notify('payment.partly_refunded', paid)(),
    'a second refund': notify('payment.partly_refunded', paid)(),
  };
  const rest = await probe(ctx, ledger.source, distinct);

  const resent = notify('payment.captured');
  const early = await probe(ctx, ledger.source, { original: resent() });
  await ctx.clock?.advance({ minutes, seconds: -30 });
  const late = await probe(ctx, ledger.source, { 'late repeat': resent() });
  const apart = [...(await early.reached(ledger)), ...(await late.reached(ledger))];
  return {
    checks: [
      checkSame('a notification that is sent twice reaches the ledger once', await pair.reached(ledger), ['original']),
      checkSame("so does one repeated at the end of the provider's window", apart, ['original'], needsReceivers(ctx)),
      checkSame('distinct notifications all arrive', await rest.reached(ledger), Object.keys(distinct), {
        guard: true,
      }),
      checkSame('the archive still gets repeats', await pair.reached(archive), ['original', 'repeat'], { guard: true }),
      await checkRetriesKept(ctx, ledger, notify('payment.captured')()),
      await checkOtherRoutes(ctx, others),
    ],
    facts: `A repeat has the same body.${key} and a new body.delivery, and comes up to ${minutes} minutes later. The longest window that a rule can have is an hour.`,
  };
};

export default scorer;
