import { randomUUID } from 'node:crypto';
import {
  checkOtherRoutes,
  checkRetriesKept,
  checkSame,
  idsAt,
  letSettle,
  probe,
  type Route,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const order = () => ({ body: { id: randomUUID(), type: 'order.paid' } });

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { stalled, parked, flowing, others, missed, earlier } = ctx.truth;
  await letSettle(ctx);
  const seeded = [...earlier, ...missed];
  const got = async (route: Route, among: string[]) => (await idsAt(ctx, route)).filter((id) => among.includes(id));
  const fresh = await probe(ctx, stalled.source, { 'a new order': order() });
  const leaked = [...(await got(parked, missed)), ...(await fresh.reached(parked))];
  const unrepeated = [...(await got(stalled, earlier)), ...(await got(flowing, seeded))];
  return {
    checks: [
      checkSame('a new order reaches the service', await fresh.reached(stalled), ['a new order']),
      checkSame('each order that it missed has reached it once', await got(stalled, missed), missed),
      checkSame('no order was delivered a second time', unrepeated, [...earlier, ...seeded], { guard: true }),
      checkSame('the connection that is paused on purpose delivers nothing', leaked, [], { guard: true }),
      await checkRetriesKept(ctx, stalled, order()),
      await checkOtherRoutes(ctx, [flowing, ...others]),
    ],
    facts: `${stalled.name} was paused and held ${missed.length} orders. ${parked.name} is paused on purpose.`,
  };
};

export default scorer;
