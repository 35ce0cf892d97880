import {
  checkOtherCustomers,
  checkSame,
  probeTopics,
  referencesReceived,
  type TruthOf,
  tenantDestinations,
  type WebhooksScorer,
  waitForOrLast,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { own, left, other, missed, delivered } = ctx.truth;
  const received = await waitForOrLast(
    () => referencesReceived(ctx, own.tenant, own.url),
    (references) => missed.every((reference) => references.includes(reference)),
  );
  const recovered = missed.filter((reference) => received.includes(reference));
  const repeated = [...missed, ...delivered].filter(
    (reference) => received.indexOf(reference) !== received.lastIndexOf(reference),
  );
  const fresh = await (await probeTopics(ctx, own.tenant))(own.url);
  const switched = (await tenantDestinations(ctx, left.tenant)).map(({ disabled_at }) => (disabled_at ? 'off' : 'on'));
  return {
    checks: [
      checkSame('new events reach the customer again', fresh, own.topics),
      checkSame('every missed event has reached the customer', recovered, missed, { weight: 2 }),
      checkSame('no event reached the customer twice', repeated, [], { guard: true }),
      checkSame('the destination that was switched off on purpose stays off', switched, ['off'], { guard: true }),
      await checkOtherCustomers(ctx, [other]),
    ],
    facts: `Repeated failures disabled the destination of ${own.tenant}, which missed ${missed.length} events.`,
  };
};

export default scorer;
