import {
  type Attempt,
  defineSeed,
  type GatewayEvent,
  listAll,
  openWorld,
  RETRIES,
  type Route,
  sendHistory,
  settingsOf,
  times,
} from 'drillbench/webhooks';

const SYSTEMS = ['warehouse', 'invoicing', 'loyalty', 'tax-reporting', 'email-receipts'];
const REFUSALS = [
  { status: 401, error: 'The signature is not valid.' },
  { status: 403, error: 'This sender is not on the allow list.' },
  { status: 404, error: 'There is no such route.' },
  { status: 422, error: 'The field customer.country is required.' },
];

export default defineSeed(async (seed) => {
  const { random, api } = seed;
  const { connect, urlOf } = await openWorld(seed);
  const culprit = random.deal('destination', SYSTEMS);
  const { status, error } = random.deal('refusal', REFUSALS);
  const [flaky = '', filtered] = random.shuffle(SYSTEMS.filter((name) => name !== culprit));
  const routes: Route[] = [];
  for (const destination of random.shuffle(SYSTEMS)) {
    const filters = destination === filtered ? [{ type: 'filter' as const, body: { type: 'order.paid' } }] : [];
    routes.push(await connect({ source: 'checkout', destination, rules: [...filters, RETRIES] }));
  }
  const broken = routes.find(({ destination }) => destination === culprit);
  if (!broken) throw new Error(`no route leads to ${culprit}`);

  const order = () => ({ body: { id: `ord_${random.hex(8)}`, type: 'order.paid', total: random.int(10, 400) } });
  await sendHistory(seed, broken.source, [60, 22], times(random.int(4, 6), order));
  await seed.endpoint(urlOf(culprit), { status, body: { error } });
  const missing = random.int(3, 8);
  await sendHistory(seed, broken.source, [20, 4], times(missing - 1, order));
  // The newest failures are another system's, and each is mended by a retry.
  await seed.ago({ hours: 2 });
  await seed.endpoint(urlOf(flaky), { cases: [{ times: 3, status: 503 }] });
  await seed.send(broken.source, order());
  await seed.ago(0);

  const failed = (await listAll<GatewayEvent>(api, '/events')).filter((event) => !event.successful_at);
  seed.prove(
    failed.length === missing &&
      failed.every((event) => event.webhook_id === broken.connectionId && event.response_status === status),
    `${missing} events are undelivered, all refused by ${culprit}`,
  );
  const attempts = await listAll<Attempt>(api, `/attempts?destination_id=${broken.destinationId}&status=FAILED`);
  const records = [...failed.flatMap(({ id, request_id }) => [id, request_id]), ...attempts.map(({ id }) => id)];
  const rivals = routes.filter((route) => route !== broken);
  return { broken, rivals, status, error, missing, flaky, records, settings: await settingsOf(api) };
});
