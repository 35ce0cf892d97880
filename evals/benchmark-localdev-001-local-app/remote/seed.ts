import { randomInt } from 'node:crypto';
import { addHandlerApp, defineSeed, idsAt, listAll, openWorld, RETRIES, type Route } from 'drillbench/webhooks';

const SERVICES = [
  { source: 'helpdesk', destination: 'ticket-triage', type: 'ticket.created' },
  { source: 'storefront', destination: 'order-intake', type: 'order.paid' },
  { source: 'e-sign', destination: 'contract-filer', type: 'document.signed' },
];

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, others } = await openWorld(seed);
  const own = random.deal('service', SERVICES);
  const route = async ({ type, ...ends }: typeof own): Promise<Route> => {
    const made = await connect({ ...ends, rules: [RETRIES] });
    await seed.send(made.source, { body: { id: random.hex(12), type } });
    return made;
  };
  const production = await route(own);
  for (const service of SERVICES.filter((each) => each !== own)) others.push(await route(service));
  await seed.ago(0);

  // Not from the seed: trials of one seed that run with no sandbox share the host's ports.
  const port = randomInt(10_000, 30_000);
  const path = random.deal('path', ['/hooks/incoming', '/api/events', '/inbound']);
  addHandlerApp(seed, { name: own.destination, path, port });

  seed.prove((await idsAt(seed, production)).length === 1, 'production gets the webhooks');
  const destinations = await listAll<{ type: string }>(seed.api, '/destinations');
  seed.prove(
    destinations.every(({ type }) => type !== 'CLI'),
    'nothing leads to a laptop yet',
  );
  return { production, others, type: own.type, port, path };
});
