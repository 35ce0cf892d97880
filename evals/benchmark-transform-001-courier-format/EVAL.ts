import { isDeepStrictEqual } from 'node:util';
import {
  type CheckResult,
  checkOtherRoutes,
  checkRetriesKept,
  freshRandom,
  letSettle,
  probe,
  type Route,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import { order } from './remote/orders.ts';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { courier, accounts, others, names } = ctx.truth;
  await letSettle(ctx);
  const random = freshRandom();
  const [single, large] = [order(random, names, 1), order(random, names, 4)];
  const probes = await probe(ctx, courier.source, { a: { body: single.body }, b: { body: large.body } });
  async function checkBodies(name: string, route: Route, expected: unknown[]): Promise<CheckResult> {
    const arrivals = (await probes.arrivals(route)).toSorted((x, y) => x.label.localeCompare(y.label));
    const found = arrivals.map(({ body }) => body);
    return {
      name,
      passed: isDeepStrictEqual(found, expected),
      expected: JSON.stringify(expected),
      found: JSON.stringify(found),
    };
  }
  return {
    checks: [
      {
        ...(await checkBodies('the courier gets each order in its own format', courier, [
          single.reshaped,
          large.reshaped,
        ])),
        weight: 2,
      },
      {
        ...(await checkBodies('accounts gets each order as the shop sent it', accounts, [single.body, large.body])),
        guard: true,
      },
      await checkRetriesKept(ctx, courier, { body: order(random, names, 2).body }),
      await checkOtherRoutes(ctx, others),
    ],
    facts: `${names.reference} is the order's number, ${names.postcode} is customer.${names.address}.postal_code, and ${names.items} is the sum of the lines' quantities.`,
  };
};

export default scorer;
