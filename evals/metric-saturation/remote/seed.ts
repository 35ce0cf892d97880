import {
  chatter,
  clientOf,
  cluster,
  defineSeed,
  endpoint,
  everydayErrors,
  type Fault,
  type LogStream,
  partOf,
  podName,
  type Scrape,
  stagedRollout,
} from 'drillbench/telemetry';
import { jvmMetrics, POOLS_MB, SCRAPE_MINUTES } from './jvm-metrics.ts';

const ROUTES = {
  'recommendation-service': 'GET /recommendations',
  'search-service': 'GET /related',
  'inventory-service': 'GET /availability',
};
const JVMS = ['recommendation-service', 'search-service', 'inventory-service'] as const;
const LEAKY = ['G1 Old Gen', 'Metaspace', 'Direct Buffers'] as const;
const DATABASE = { system: 'postgresql', host: 'db-product-catalog.internal', span: 'SELECT product_catalog' };
/** The last part of each climb, in which pauses are long enough to be felt. */
const THRASHING_MINUTES = 5;
const STAGGER_MINUTES = 7;
/** The share of pages that call each. The split does not follow the culprit, so being busiest says nothing. */
const ON_PAGES = { 'recommendation-service': 1, 'search-service': 0.31, 'inventory-service': 0.25 };
const LIFECYCLE = [
  { severity: 'WARN', event: 'app.stopping', body: 'received SIGTERM; draining {int:20-90} connections' },
  { event: 'app.starting', body: 'starting the application' },
  { event: 'app.started', body: 'application started in {int:9-14} s' },
];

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
  // All three ship together, so the deploy points at none of them.
  const at = [0, 1, 2].map((i) => deployedAt + STAGGER_MINUTES * i);
  const releases = JVMS.map((name) => ({
    name,
    ...stagedRollout(random, home, { service: name, count: 3, at, language: 'java' }),
  }));
  const pods = releases.flatMap((each) => (each.name === culprit ? each.pods : []));
  // Each climb starts when its pod starts to leak: a few minutes apart at first, and at once in a new pod.
  const leaks = pods.map((pod, i) => ({
    pod: podName(pod),
    from: pod.from ?? onset + STAGGER_MINUTES * i,
    to: pod.to ?? 0,
  }));
  const climbs = ({ resource, minute }: Scrape): number => {
    const leak = leaks.find(({ pod }) => pod === resource['k8s.pod.name']);
    return leak ? Math.max(0, minute - leak.from) / period : 0;
  };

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
    .flatMap(({ where, from, to }) =>
      LIFECYCLE.map((line, i): LogStream => {
        const window = { from: from + THRASHING_MINUTES + i / 10, to, repeat: { every: period, lasting: 0.1 } };
        return { service: culprit, where, ...window, count: 1, lines: [line] };
      }),
    );

  const service = [...JVMS];
  const queries = JVMS.map((name) => `${name}/${DATABASE.span}`);
  const jvms = releases.map(({ name, pods }) => {
    const logs = [{ chance: 0.5, event: 'http.request', body: `${ROUTES[name]} {status} in {ms} ms` }];
    const served = endpoint(ROUTES[name], { ms: 22, calls: [`${name}/${DATABASE.span}`], logs });
    return [name, { pods, operations: { ...served, ...clientOf(DATABASE, { ms: [8, 90] }) } }] as const;
  });
  const onCallFailure = { type: 'UpstreamUnavailable', message: 'an upstream answered 503', status: 503, logged: 0.1 };
  const calls = JVMS.map((name) => ({ call: ref(name), chance: ON_PAGES[name] }));
  const proxy = {
    pods: home.pods('frontend-proxy', 3),
    operations: endpoint('GET /product/:id', { ms: 3, calls, onCallFailure }),
  };
  const services = { 'frontend-proxy': proxy, ...Object.fromEntries(jvms) };
  const timeouts = {
    severity: 'WARN',
    event: 'db.timeout',
    body: 'timed out after {int:1000-2200} ms waiting for product_catalog',
  };
  const otherPools = Object.keys(POOLS_MB).filter((name) => name !== pool);
  const versions = releases.map(({ version }) => version);

  return {
    scenario: {
      minutes: 120,
      scrapeSeconds: SCRAPE_MINUTES * 60,
      services,
      traffic: [
        { entry: 'frontend-proxy/GET /product/:id', perMinute: 625, count: 5000 },
        { entry: ref('recommendation-service'), perMinute: 375 },
      ],
      // One healthy twin always fails more often than the culprit does.
      faults: [...symptoms, everydayErrors(noisy, 0.02), everydayErrors('*', 0.002)],
      logs: [
        chatter(Object.keys(services), 3400),
        {
          story: 'blames the database',
          service,
          from: onset + period - THRASHING_MINUTES,
          count: 36,
          lines: [timeouts],
        },
        ...restarts,
        ...releases.flatMap(({ logs }) => logs),
      ],
      metrics: partOf('incident', { 'service.name': culprit }, [
        ...jvmMetrics(service, { pool, climbs, thrashingAbove: 1 - THRASHING_MINUTES / period }),
        { name: 'http.server.request.duration', type: 'histogram', unit: 'ms', of: service },
        {
          name: 'db.client.operation.duration',
          type: 'summary',
          unit: 'ms',
          of: queries,
          attributes: { 'db.namespace': 'product_catalog' },
        },
      ]),
    },
    truth: { culprit, pool, otherPools, onset, period, deployedAt, versions, noisy },
  };
});
