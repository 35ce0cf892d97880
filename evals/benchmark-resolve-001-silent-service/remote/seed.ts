import { defineSeed, idsAt, listAll, openWorld, RETRIES, sendHistory, times } from 'drillbench/webhooks';

const SERVICES = ['label-printing', 'invoicing', 'stock-sync', 'loyalty', 'gift-cards'];

export default defineSeed(async (seed) => {
  const { random, api } = seed;
  const { connect, others } = await openWorld(seed);
  const service = random.deal('service', SERVICES);
  const [migrating = '', healthy = ''] = random.shuffle(SERVICES.filter((name) => name !== service));
  const source = random.pick(['storefront', 'checkout']);
  const route = (destination: string, connection?: string) =>
    connect({ source, destination, rules: [RETRIES], descriptions: { connection } });
  const stalled = await route(service);
  const parked = await route(migrating, 'Paused on purpose while its database is migrated. Its team will resume it.');
  const flowing = await route(healthy);

  const orders = (count: number) => times(count, () => ({ body: { id: `ord_${random.hex(8)}`, type: 'order.paid' } }));
  const [before, during] = [orders(3), orders(random.int(3, 7))];
  await sendHistory(seed, stalled.source, [70, 30], before);
  await seed.ago({ hours: 22 });
  for (const { connectionId } of random.shuffle([stalled, parked]))
    await api('PUT', `/connections/${connectionId}/pause`);
  await sendHistory(seed, stalled.source, [21, 1], during);
  await seed.ago(0);
  seed.file(
    'ticket.md',
    `# No orders since yesterday

From: the ${service} team

Our service has had no orders since yesterday's maintenance window, though the shop is selling as usual. It is up, and
its logs show no requests at all. We need the orders that we missed as well as new ones, and only once each, please.
`,
  );

  const held = await listAll(api, `/events?webhook_id=${stalled.connectionId}&status=HOLD`);
  seed.prove(held.length === during.length, 'the missed orders are held');
  seed.prove((await idsAt(seed, stalled)).length === before.length, 'the service has only the earlier orders');
  const ids = (webhooks: typeof before) => webhooks.map(({ body }) => body.id);
  return { stalled, parked, flowing, others, missed: ids(during), earlier: ids(before) };
});
