import {
  chatter,
  clientOf,
  cluster,
  defineSeed,
  endpoint,
  everydayErrors,
  type Fault,
  type LogStream,
  longTailed,
  type Metric,
  podName,
  type Scrape,
} from 'drillbench/telemetry';

const ROUTES = {
  'recommendation-service': 'GET /recommendations',
  'search-service': 'GET /related',
  'inventory-service': 'GET /availability',
};
const JVMS = ['recommendation-service', 'search-service', 'inventory-service'] as const;
const POOLS_MB = { 'G1 Old Gen': 600, Metaspace: 140, 'Direct Buffers': 220, 'G1 Eden Space': 380 };
const LEAKY = ['G1 Old Gen', 'Metaspace', 'Direct Buffers'] as const;
const DATABASE = { system: 'postgresql', host: 'db-product-catalog.internal', span: 'SELECT product_catalog' };
/** The last part of each climb, in which pauses are long enough to be felt. */
const THRASHING_MINUTES = 5;

/** One pool of one JVM leaks until each pod is restarted. Traces and logs show only symptoms, and a deploy comes after. */
export default defineSeed((random) => {
  const home = cluster(random);
  const culprit = random.deal('culprit', JVMS);
  const noisy = random.pick(JVMS.filter((name) => name !== culprit));
  const pool = random.pick(LEAKY);
  const onset = -random.int(84, 102);
  const period = random.int(19, 25);
  const deployedAt = onset + period + random.int(4, 9);

  const ref = (name: (typeof JVMS)[number]): string => `${name}/${ROUTES[name]}`;
  const version = `1.${random.int(20, 60)}.1`;
  const before = home.pods(culprit, 3, { language: 'java', version: version.replace(/1$/, '0') });
  const { pods, added } = home.rollOut(before, { version, at: [deployedAt, deployedAt + 2, deployedAt + 4] });
  // Each climb starts when its pod starts to leak: a few minutes apart at first, and at once in a new pod.
  const leaks = pods.map((pod, i) => ({ pod: podName(pod), from: pod.from ?? onset + 3 * i, to: pod.to ?? 0 }));
  const climbs = ({ resource, minute }: Scrape): number => {
    const leak = leaks.find(({ pod }) => pod === resource['k8s.pod.name']);
    return leak ? Math.max(0, minute - leak.from) / period : 0;
  };
  const fullness = (scrape: Scrape): number => climbs(scrape) % 1;
  const thrashing = (scrape: Scrape): boolean => fullness(scrape) > 1 - THRASHING_MINUTES / period;

  const spells = leaks
    .map(({ pod, from, to }) => ({ where: { 'k8s.pod.name': pod }, from: from + period - THRASHING_MINUTES, to }))
    .filter(({ from, to }) => from < to)
    .map((spell) => ({ ...spell, repeat: { every: period, lasting: THRASHING_MINUTES } }));
  const symptoms = spells.flatMap((spell): Fault[] => [
    { ...spell, story: 'incident', on: ref(culprit), share: 0.3, addMs: [400, 2200] },
    {
      ...spell,
      story: 'incident',
      on: ref(culprit),
      share: 0.03,
      fail: { type: 'DeadlineExceededError', message: 'the caller gave up', status: 503 },
    },
  ]);
  const restarts = spells
    .filter(({ from, to }) => from + THRASHING_MINUTES < to)
    .map(
      ({ where, from, to }): LogStream => ({
        service: culprit,
        where,
        from: from + THRASHING_MINUTES,
        to,
        repeat: { every: period, lasting: 0.2 },
        count: 1,
        lines: [{ event: 'app.started', body: 'application started in {int:9-14} s' }],
      }),
    );

  const service = [...JVMS];
  const metrics: Metric[] = [
    {
      name: 'jvm.memory.used',
      type: 'gauge',
      unit: 'By',
      service,
      attributes: { 'jvm.memory.pool.name': Object.keys(POOLS_MB) },
      read(scrape) {
        const [name, usual = 0] =
          Object.entries(POOLS_MB).find(([key]) => key === scrape.attributes['jvm.memory.pool.name']) ?? [];
        const churn = name === 'G1 Eden Space' ? 2 * scrape.noise() : 0.98 + 0.04 * scrape.noise();
        return Math.round((usual * churn + (name === pool ? 1350 * fullness(scrape) : 0)) * 2 ** 20);
      },
    },
    {
      name: 'jvm.thread.count',
      type: 'gauge',
      service,
      read: (s) => Math.round(60 + 6 * s.noise() + (thrashing(s) ? 140 : 0)),
    },
    { name: 'jvm.cpu.utilization', type: 'gauge', unit: '1', service, read: ({ noise }) => 0.3 + 0.1 * noise() },
    {
      name: 'jvm.gc.collections',
      type: 'sum',
      service,
      read: (s) => Math.round(8 + 4 * s.noise() + 60 * fullness(s) ** 3),
    },
    {
      name: 'k8s.pod.restarts',
      type: 'sum',
      service,
      read: (s) => Math.floor(climbs(s)) - Math.floor(climbs({ ...s, minute: s.minute - 2 })),
    },
    {
      name: 'jvm.gc.pause',
      type: 'exponentialHistogram',
      unit: 'ms',
      service,
      read: (s) => [...longTailed(s.noise, 10, [12, 45]), ...longTailed(s.noise, thrashing(s) ? 30 : 0, [950, 2200])],
    },
    { name: 'http.server.request.duration', type: 'histogram', unit: 'ms', of: service },
    {
      name: 'db.client.operation.duration',
      type: 'summary',
      unit: 'ms',
      of: JVMS.map((name) => `${name}/${DATABASE.span}`),
      attributes: { 'db.namespace': 'product_catalog' },
    },
  ];

  const jvm = (name: (typeof JVMS)[number]) => ({
    pods: name === culprit ? pods : home.pods(name, 3, { language: 'java' }),
    operations: {
      ...endpoint(ROUTES[name], { ms: 22, calls: [`${name}/${DATABASE.span}`] }),
      ...clientOf(DATABASE, { ms: [8, 90] }),
    },
  });
  const onCallFailure = { type: 'UpstreamUnavailable', message: 'an upstream answered 503', status: 503, logged: 0.1 };
  const proxy = {
    pods: home.pods('frontend-proxy', 3),
    operations: endpoint('GET /product/:id', { ms: 3, calls: JVMS.map(ref), onCallFailure }),
  };
  const services = { 'frontend-proxy': proxy, ...Object.fromEntries(JVMS.map((name) => [name, jvm(name)])) };
  const timeouts = {
    severity: 'WARN',
    event: 'db.timeout',
    body: 'timed out after {int:1000-2200} ms waiting for product_catalog',
  };

  return {
    scenario: {
      minutes: 120,
      scrapeSeconds: 120,
      services,
      traffic: [{ entry: 'frontend-proxy/GET /product/:id', perMinute: 500, count: 1500 }],
      // One healthy twin always fails more often than the culprit does.
      faults: [...symptoms, everydayErrors(noisy, 0.02), everydayErrors('*', 0.002)],
      logs: [
        chatter(Object.keys(services), 4100),
        {
          story: 'blames the database',
          service,
          from: onset + period - THRASHING_MINUTES,
          count: 36,
          lines: [timeouts],
        },
        ...restarts,
        ...added.map((pod): LogStream => {
          const from = pod.from ?? 0;
          const lines = [{ event: 'deployment.rollout', body: `pod {k8s.pod.name} is ready on ${version}` }];
          return { service: culprit, where: { 'k8s.pod.name': podName(pod) }, from, to: from + 0.1, count: 1, lines };
        }),
      ],
      metrics,
    },
    truth: {
      culprit,
      pool,
      otherPools: Object.keys(POOLS_MB).filter((name) => name !== pool),
      onset,
      period,
      deployedAt,
      version,
      noisy,
    },
  };
});
