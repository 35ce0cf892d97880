import { defineSeed, idsAt, openWorld, RETRIES, sendHistory, times } from 'drillbench/webhooks';
import { order } from './orders.ts';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, others } = await openWorld(seed);
  const names = {
    address: random.deal('address', ['shipping_address', 'delivery_address', 'ship_to']),
    reference: random.pick(['reference', 'order_ref', 'consignment_id']),
    postcode: random.pick(['postcode', 'zip', 'dest_postcode']),
    items: random.pick(['item_count', 'pieces', 'units']),
  };
  const name = random.pick(['swiftcrate', 'parcelfox', 'vanguard-post']);
  const courier = await connect({
    source: 'shop',
    destination: name,
    url: `https://api.${name}.example/pickups`,
    rules: [RETRIES],
    script: {
      cases: [
        {
          when: { body: { [names.reference]: { $exist: false } } },
          status: 400,
          body: { error: `${names.reference} is required.` },
        },
      ],
    },
  });
  const accounts = await connect({ source: 'shop', destination: 'accounts' });
  seed.file(
    'courier-api.md',
    `# ${name}: booking a pickup

Post a JSON object with these three fields, and no others.

| Field | Type | Meaning |
|---|---|---|
| \`${names.reference}\` | string | Your order number |
| \`${names.postcode}\` | string | The postal code to deliver to |
| \`${names.items}\` | number | How many items the parcel holds in all; two of one product count as two |
`,
  );

  const history = times(4, (index) => ({ body: order(random, names, 1 + (index % 3)).body }));
  await sendHistory(seed, courier.source, [30, 2], history);
  await seed.ago(0);

  seed.prove((await idsAt(seed, accounts)).length === history.length, 'orders are flowing');
  if (seed.receivers) seed.prove((await idsAt(seed, courier)).length === 0, 'the courier has accepted none');
  return { courier, accounts, others, names };
});
