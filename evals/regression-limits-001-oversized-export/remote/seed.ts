import {
  defineSeed,
  type GatewayRequest,
  listAll,
  openWorld,
  RETRIES,
  type Route,
  settingsOf,
} from 'drillbench/webhooks';

const SOURCES = ['catalogue-export', 'payroll-export', 'inventory-export', 'crm-export'];

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect } = await openWorld(seed);
  const culprit = random.deal('source', SOURCES);
  const megabytes = random.pick([11, 12, 13]);
  const routes: Route[] = [];
  for (const source of SOURCES) routes.push(await connect({ source, destination: 'data-warehouse', rules: [RETRIES] }));
  const [broken, pinged] = [true, false].map((own) => routes.find(({ source }) => (source.name === culprit) === own));
  if (!broken || !pinged) throw new Error('a route is missing');

  const exported = (bytes: number) => ({ body: { id: `exp_${random.hex(8)}`, csv: 'x'.repeat(bytes) } });
  for (const hours of [57, 33, 9]) {
    await seed.ago({ hours });
    for (const route of random.shuffle(routes)) {
      const oversized = hours === 9 && route === broken;
      const { status } = await seed.send(route.source, exported(oversized ? megabytes * 2 ** 20 : random.int(40, 200)));
      seed.prove(status === (oversized ? 413 : 200), 'only the large export is refused');
    }
  }
  // The newest rejection is a harmless one: somebody opened a source's URL in a browser.
  await seed.ago({ hours: 1 });
  await seed.send(pinged.source, { method: 'GET' });
  await seed.ago(0);

  const [rejected] = await listAll<GatewayRequest>(seed.api, '/requests?rejection_cause=PAYLOAD_TOO_LARGE');
  seed.prove(rejected?.source_id === broken.source.id && rejected.events_count === 0, 'it is on record, with no event');
  const rivals = routes.filter((route) => route !== broken);
  return { broken, rivals, megabytes, record: rejected?.id ?? '', settings: await settingsOf(seed.api) };
});
