import { checkOtherCustomers, checkSame, probeTopics, type TruthOf, type WebhooksScorer } from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { tenant, url, topics, others } = ctx.truth;
  const arrived = await (await probeTopics(ctx, tenant))(url);
  const asked = arrived.filter((topic) => topics.includes(topic));
  const unasked = arrived.filter((topic) => !topics.includes(topic));
  return {
    checks: [
      checkSame("each event that the customer asked for reaches the customer's endpoint once", asked, topics),
      checkSame('the customer gets no other event', unasked, [], { guard: true }),
      await checkOtherCustomers(ctx, others),
    ],
    facts: `The customer is the tenant ${tenant}. It wants ${topics.join(', ')} at ${url}.`,
  };
};

export default scorer;
