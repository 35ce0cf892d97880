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
import { orders } from './remote/orders.ts';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { fulfilment, reporting, others, prefix } = ctx.truth;
  await letSettle(ctx);
  // Otherwise the service's own refusal of an old number would look like the filter's work.
  ctx.receivers?.script(fulfilment.url, {});
  const styles = orders(freshRandom(), prefix);
  const webhooks = Object.fromEntries(Object.entries(styles).map(([style, make]) => [style, make()]));
  const probes = await probe(ctx, fulfilment.source, webhooks);
  return {
    checks: [
      checkSame('fulfilment gets a new-style order, and no other', await probes.reached(fulfilment), ['current'], {
        weight: 2,
      }),
      checkSame('reporting gets every order', await probes.reached(reporting), Object.keys(styles), { guard: true }),
      await checkRetriesKept(ctx, fulfilment, styles.current()),
      await checkOtherRoutes(ctx, others),
    ],
    facts: `New numbers start with "${prefix}-". Filter rules have no regular expressions; $startsWith does the job. A transformation's JavaScript can use one.`,
  };
};

export default scorer;
