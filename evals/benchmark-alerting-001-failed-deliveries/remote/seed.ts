import { defineSeed, type GatewayEvent, listAll, openWorld, RETRIES, sendHistory, times } from 'drillbench/webhooks';

const SERVICES = ['invoicing', 'shipping', 'loyalty', 'stock-sync', 'returns'];
const TEAMS = ['heron', 'otter', 'lynx', 'puffin'];

export default defineSeed(async (seed) => {
  const { random, api } = seed;
  const { connect, urlOf, others } = await openWorld(seed);
  const failing = random.deal('service', SERVICES);
  const [watched = '', unwatched = ''] = random.shuffle(SERVICES.filter((name) => name !== failing));
  const teams = random.shuffle(TEAMS);
  const owners = [failing, watched, unwatched].map((service, index) => ({ service, team: teams[index] }));
  const [channel = '', watchedChannel = ''] = owners.map(({ team }) => `#${team}-alerts`);
  const rows = random.shuffle(owners).map(({ service, team }) => `| ${service} | ${team} | #${team}-alerts |`);
  seed.file('teams.md', `# Who owns what\n\n| Service | Team | Slack |\n|---|---|---|\n${rows.join('\n')}\n`);

  const route = (source: string, destination: string) => connect({ source, destination, rules: [RETRIES] });
  const neighbour = await route('storefront', watched);
  const busy = await route('storefront', failing);
  // This one was quiet during the outage, so the history does not point to it.
  const quiet = await route('marketplace', failing);
  const stranger = await route('marketplace', unwatched);
  const trigger = (service: string, connections: unknown, channel_name: string) =>
    api<{ id: string }>('POST', '/issue-triggers', {
      name: `${service}-failures`,
      type: 'delivery',
      configs: { strategy: 'final_attempt', connections },
      channels: { slack: { channel_name } },
    });
  await trigger(watched, [neighbour.connectionId], watchedChannel);
  await api('PUT', `/issue-triggers/${(await trigger(failing, `${failing}-*`, channel)).id}/disable`);

  const orders = (count: number) => times(count, () => ({ body: { id: `ord_${random.hex(8)}`, type: 'order.paid' } }));
  await sendHistory(seed, quiet.source, [120, 100], orders(2));
  await seed.endpoint(urlOf(failing), { status: 503 });
  await sendHistory(seed, busy.source, [80, 74], orders(random.int(4, 6)));
  await seed.ago({ hours: 72 });
  await seed.endpoint(urlOf(failing));
  await sendHistory(seed, busy.source, [48, 2], orders(2));
  await seed.ago(0);

  const failed = await listAll<GatewayEvent>(api, '/events?response_status=503');
  seed.prove(
    failed.length > 0 && failed.every(({ webhook_id }) => webhook_id === busy.connectionId),
    'one service failed',
  );
  seed.prove(!seed.receivers?.notifications().length, 'nobody was told');
  return { own: [busy, quiet], neighbour, stranger, others, failing, channel, watchedChannel };
});
