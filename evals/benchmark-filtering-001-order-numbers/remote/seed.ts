import { defineSeed, idsAt, openWorld, RETRIES, sendHistory, times } from 'drillbench/webhooks';
import { orders } from './orders.ts';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, others } = await openWorld(seed);
  const prefix = random.deal('prefix', ['NX', 'ORD', 'SO', 'WB', 'RT']);
  const source = random.pick(['tills', 'shop-orders', 'point-of-sale']);
  const fulfilment = await connect({
    source,
    destination: 'fulfilment',
    rules: [RETRIES],
    descriptions: { destination: `Picks and packs. Takes new-style order numbers, such as ${prefix}-204817.` },
    script: {
      cases: [
        {
          when: { body: { $not: { order: { number: { $startsWith: `${prefix}-` } } } } },
          status: 422,
          body: { error: 'Unknown order number format.' },
        },
      ],
    },
  });
  const reporting = await connect({ source, destination: 'reporting' });

  const { current, till, imported, bare } = orders(random, prefix);
  const history = random.shuffle([...times(5, current), ...times(3, till), imported(), bare()]);
  await sendHistory(seed, fulfilment.source, [60, 2], history);
  await seed.ago(0);

  const { count } = await seed.api<{ count: number }>('GET', `/events?webhook_id=${fulfilment.connectionId}`);
  seed.prove(count === history.length, 'every style of order is sent to fulfilment');
  seed.prove((await idsAt(seed, reporting)).length === history.length, 'reporting has them all');
  return { fulfilment, reporting, others, prefix };
});
