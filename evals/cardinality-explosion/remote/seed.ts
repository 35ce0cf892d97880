import {
  calmResources,
  cluster,
  defineSeed,
  type Metric,
  type Scrape,
  type SeededState,
  type Series,
} from 'drillbench/telemetry';

const SERVICES = [
  'cart-service',
  'order-service',
  'search-service',
  'payment-service',
  'catalog-service',
  'auth-service',
];
const COUNTERS = [
  {
    name: 'http.server.request.count',
    description: 'Requests served',
    key: 'http.route',
    values: ['/read', '/write', '/list'],
  },
  {
    name: 'db.client.calls',
    description: 'Database calls',
    key: 'db.operation.name',
    values: ['SELECT', 'INSERT', 'UPDATE'],
  },
  { name: 'cache.lookups', description: 'Cache lookups', key: 'cache.result', values: ['hit', 'miss', 'stale'] },
];
const UNBOUNDED = [
  { attribute: 'user.id', value: 'u{hex:8}' },
  { attribute: 'session.id', value: 's_{hex:12}' },
  { attribute: 'device.id', value: 'd-{hex:10}' },
  { attribute: 'client.fingerprint', value: '{hex:16}' },
  { attribute: 'basket.id', value: 'b_{hex:10}' },
];
const PLATFORM = 'client.platform';

const busy = (scrape: Scrape): number => Math.round(9000 + 3000 * scrape.noise());

export default defineSeed((random) => {
  const culprit = random.deal('service', SERVICES);
  const counter = random.deal('metric', COUNTERS);
  const { attribute, value } = random.deal('attribute', UNBOUNDED);
  const [biggest = '', sharesName = '', redeployed = ''] = random.shuffle(SERVICES.filter((name) => name !== culprit));
  const onset = -5 * random.int(14, 22);

  // The culprit's release adds two attributes: the harmful one, and a small one that a new dashboard depends on.
  const home = cluster(random);
  const services = Object.fromEntries(
    SERVICES.map((name) => {
      const pods = home.pods(name, 3, { version: `3.${random.int(2, 40)}.0` });
      const at = name === culprit ? onset : name === redeployed ? onset + 5 * random.pick([-4, -3, 3, 4]) : undefined;
      return [
        name,
        { pods: at === undefined ? pods : home.rollOut(pods, { version: '4.0.1', at: [at, at, at] }).pods },
      ];
    }),
  );
  const usual = COUNTERS.flatMap((one): Metric[] => {
    const { name, description, key, values } = one;
    const metric = { name, description, type: 'sum' as const, unit: '1', attributes: { [key]: values }, read: busy };
    if (one !== counter) return [{ ...metric, service: SERVICES }];
    return [
      { ...metric, service: SERVICES.filter((service) => service !== culprit) },
      { ...metric, service: culprit, to: onset },
      {
        ...metric,
        service: culprit,
        from: onset,
        story: 'explosion',
        evidence: ['attribute keys'],
        attributes: { ...metric.attributes, [PLATFORM]: ['web', 'app'] },
        read: (scrape) => Math.round(busy(scrape) / 2),
        split: { attribute, value, count: 240, atLeast: 10, churnMinutes: 20 },
      },
    ];
  });
  const distractors: Metric[] = [
    // More series than the culprit has, but it has always had them.
    {
      name: 'tenant.storage.used',
      description: 'Storage used by each tenant',
      type: 'gauge',
      unit: 'By',
      service: biggest,
      read: (scrape) => 4e8 + 1e7 * scrape.noise(),
      split: { attribute: 'tenant.id', value: 't_{hex:8}', count: 12_000, atLeast: 500 },
    },
    // The same attribute, where it has a handful of values and is the point of the metric.
    {
      name: 'abuse.requests.blocked',
      description: 'Requests blocked from those on the deny list',
      type: 'sum',
      unit: '1',
      service: [sharesName, culprit],
      read: (scrape) => Math.round(40 + 30 * scrape.noise()),
      split: { attribute, value, count: 1, atLeast: 5 },
    },
  ];

  const increase = (metricName: string): Series => ({ aggFn: 'increase', metricType: 'sum', metricName });
  const by = (name: string, select: Series, key: string) => ({
    name,
    config: {
      displayType: 'table' as const,
      sourceId: 'metrics' as const,
      select: [select],
      groupBy: `Attributes['${key}']`,
    },
  });
  const viewed = (): number => random.int(20, 400);
  const state: SeededState = {
    dashboards: random.shuffle([
      {
        name: 'Fleet',
        viewsLast30Days: viewed(),
        tiles: COUNTERS.map((one) => by(one.description, increase(one.name), one.key)),
      },
      {
        name: 'Web and app',
        viewsLast30Days: viewed(),
        tiles: COUNTERS.map((one) => by(one.description, increase(one.name), PLATFORM)),
      },
      {
        name: 'Abuse',
        viewsLast30Days: viewed(),
        tiles: [by('Blocked', increase('abuse.requests.blocked'), attribute)],
      },
      {
        name: 'Tenants',
        viewsLast30Days: viewed(),
        tiles: [by('Storage', { aggFn: 'max', metricType: 'gauge', metricName: 'tenant.storage.used' }, 'tenant.id')],
      },
      {
        name: 'Scratch',
        viewsLast30Days: 0,
        tiles: COUNTERS.map((one) => by('Untitled', increase(one.name), attribute)),
      },
    ]),
  };

  return {
    scenario: {
      minutes: 240,
      scrapeSeconds: 300,
      services,
      metrics: [...usual, ...distractors, ...calmResources(SERVICES)],
    },
    state,
    truth: { culprit, metric: counter.name, attribute, onset, biggest, redeployed, bigMetric: 'tenant.storage.used' },
  };
});
