import {
  bystanders,
  type Call,
  calmResources,
  casting,
  chatter,
  clientOf,
  cluster,
  defineSeed,
  endpoint,
  everydayErrors,
  partOf,
  requestMetrics,
  type Service,
} from 'drillbench/telemetry';

const WORKERS = ['fulfilment', 'invoice', 'loyalty', 'receipt', 'restock'].map((job) => `${job}-consumer`);
const PARTITIONS = ['0', '1', '2', '3', '4', '5'];
/** Each consumer's pod `i` reads partition `i`, so one trait both routes a message and names its partition. */
const SLOT = 'k8s.pod.index';
const CHECKOUT = 'checkout-api/POST /api/checkout';
const REJECTIONS = [
  { type: 'SchemaMismatchError', message: 'field lines[0].quantity is not a whole number' },
  { type: 'EncodingError', message: 'invalid UTF-8 in field address.street' },
  { type: 'NumberFormatError', message: 'cannot read field total as a decimal' },
];

/** One consumer cannot handle one message and never gives up on it, so the rest of that partition waits. */
export default defineSeed((random) => {
  const home = cluster(random, { nodesPerRegion: 12 });
  const culprit = random.deal('culprit', WORKERS);
  const partition = random.deal('partition', PARTITIONS);
  const rejection = random.pick(REJECTIONS);
  const cast = casting(random, WORKERS, culprit);
  const [behind, flaky, caughtUp] = [cast(), cast(), cast()];
  const onset = -random.int(26, 38);

  const topic = { 'messaging.system': 'kafka', 'messaging.destination.name': 'orders' };
  const place = { 'messaging.destination.partition.id': `{${SLOT}}` };
  const group = { ...topic, ...place, 'messaging.consumer.group.name': '{service}' };
  const consume = (name: string): string => `${name}/process orders`;
  const consumer = (name: string): Service => {
    const job = name.replace('-consumer', '');
    const store = { system: 'postgresql', host: `db-${job}.internal`, span: `INSERT ${job}` };
    return {
      routeBy: SLOT,
      pods: home.pods(name, 6).map(({ resource }, i) => ({ resource: { ...resource, [SLOT]: String(i) } })),
      operations: {
        'process orders': { kind: 'consumer', ms: 12, attributes: group, calls: [`${name}/${store.span}`] },
        ...clientOf(store),
      },
    };
  };
  const deliveries = WORKERS.flatMap((name): Call[] => {
    const queuedMs: [number, number] = name === behind ? [600_000, 600_400] : [15, 400];
    const usual = { call: consume(name), queuedMs, attempts: 4, backoffMs: 250 };
    if (name !== culprit) return [usual];
    return [
      { ...usual, where: { payload: 'sound' } },
      { ...usual, where: { payload: 'malformed' }, attempts: 60, backoffMs: 45_137 },
    ];
  });
  const orders = { system: 'postgresql', host: 'db-orders.internal', span: 'INSERT orders' };
  const others = bystanders(random, home, 8);
  const services: Record<string, Service> = {
    ...others.services,
    ...Object.fromEntries(WORKERS.map((name) => [name, consumer(name)])),
    'checkout-api': {
      pods: home.pods('checkout-api', 4),
      operations: {
        ...endpoint('POST /api/checkout', {
          ms: 40,
          attributes: { 'order.id': '{order.id}' },
          calls: [`checkout-api/${orders.span}`, 'checkout-api/send orders'],
          logs: [{ event: 'order.placed', body: 'placed order {order.id}' }],
        }),
        ...clientOf(orders),
        'send orders': { kind: 'producer', ms: 3, attributes: { ...topic, ...place }, calls: deliveries },
      },
    },
  };

  return {
    scenario: {
      minutes: 75,
      services,
      traits: { [SLOT]: { values: PARTITIONS }, payload: { values: 'sound' }, 'order.id': 'ord_{hex:9}' },
      traffic: [
        { entry: CHECKOUT, perMinute: 400, count: 2400 },
        { entry: others.entries, perMinute: 2000 },
      ],
      faults: [
        {
          story: 'the message',
          on: consume(culprit),
          from: onset - 0.001,
          to: onset,
          plant: { count: 1, entry: CHECKOUT, traits: { [SLOT]: partition, payload: 'malformed' } },
          fail: rejection,
        },
        { on: culprit, from: onset, where: { [SLOT]: partition, payload: 'sound' }, stall: true },
        { story: 'over', on: caughtUp, from: -62, to: -50, where: { [SLOT]: random.pick(PARTITIONS) }, stall: true },
        everydayErrors(flaky, 0.08),
        everydayErrors([...WORKERS, ...Object.keys(others.services)], 0.004),
      ],
      logs: [chatter(Object.keys(services), 3000)],
      metrics: partOf('the message', { 'service.name': culprit, [SLOT]: partition }, [
        {
          name: 'kafka.consumer_group.lag',
          type: 'gauge',
          unit: '{message}',
          description: 'Messages that the group has yet to read',
          of: WORKERS,
          attributes: group,
        },
        ...requestMetrics('checkout-api'),
        ...calmResources(WORKERS),
      ]),
    },
    truth: { culprit, partition, error: rejection.type, onset, behind, flaky, caughtUp },
  };
});
