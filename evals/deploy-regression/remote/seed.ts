import {
  calmResources,
  chatter,
  cluster,
  defineSeed,
  EVERYDAY_FAILURES,
  endpoint,
  type LogStream,
  type Pod,
  podName,
  requestMetrics,
} from 'drillbench/telemetry';

const ORDER = {
  'promo.code': { none: 45, SAVE10: 10, SAVE20: 10, SPRING15: 10, VIP25: 10, FREESHIP: 5, FLAT5: 5, GIFT10: 5 },
  'order.currency': { USD: 50, EUR: 25, GBP: 10, JPY: 9, KRW: 6 },
  'shipping.method': { standard: 55, express: 30, locker: 8, pickup: 7 },
};
const DEFECTS = [
  { key: 'promo.code', values: ['FREESHIP', 'FLAT5', 'GIFT10'], property: 'percentOff', inside: 'applyPromotion' },
  { key: 'order.currency', values: ['JPY', 'KRW'], property: 'minorUnits', inside: 'formatAmount' },
  { key: 'shipping.method', values: ['locker', 'pickup'], property: 'postcode', inside: 'resolveAddress' },
];
const ROUTES = {
  'checkout-api': 'POST /api/checkout',
  'inventory-service': 'POST /stock/reserve',
  'payment-service': 'POST /payments/charge',
};
const SUSPECTS = ['checkout-api', 'inventory-service', 'payment-service'] as const;
const OPAQUE = { type: 'InternalServerError', message: 'the request could not be completed', logged: 0 };

/** A rollout, paused half way, breaks one kind of order. Spans carry no version, so pods must be joined to the rollout logs. */
export default defineSeed((random) => {
  const home = cluster(random, { nodesPerRegion: 12 });
  const culprit = random.deal('culprit', SUSPECTS);
  const innocent = random.pick(SUSPECTS.filter((name) => name !== culprit));
  const defect = random.pick(DEFECTS);
  const onset = -random.int(38, 52);

  const unversioned = (pods: Pod[]): Pod[] =>
    pods.map(({ resource: { 'service.version': _, ...resource }, ...life }) => ({ ...life, resource }));
  const release = (service: string, at: number[]) => {
    const [major, minor] = [random.int(1, 4), random.int(10, 60)];
    const [old, version] = [`${major}.${minor}.${random.int(0, 4)}`, `${major}.${minor + 1}.0`];
    const { pods, added } = home.rollOut(home.pods(service, 6, { language: 'nodejs' }), { version, at });
    const announce = (minute: number, body: string, pod: Pod[]): LogStream => ({
      service,
      where: { 'k8s.pod.name': pod.map(podName) },
      from: minute,
      to: minute + 0.05,
      count: 1,
      lines: [{ event: 'deployment.rollout', body }],
    });
    const logs = added.map((pod, i) =>
      announce(pod.from ?? 0, `pod {k8s.pod.name} is ready on ${version}, replacing ${old} (${i + 1} of 6)`, [pod]),
    );
    const last = announce(
      Math.max(...at) + 1,
      `rollout of ${version} ${at.length < 6 ? 'paused' : 'complete'} at ${at.length} of 6 pods`,
      added,
    );
    return { version, old, pods: unversioned(pods), added: added.map(podName), logs: [...logs, last] };
  };
  const bad = release(culprit, [onset, onset + 2, onset + 4]);
  // The harmless rollout comes just before the bad one on some seeds, and just after on others.
  const goodStart = onset + random.pick([-13, 8]);
  const good = release(
    innocent,
    [0, 1, 2, 3, 4, 5].map((step) => goodStart + step),
  );

  const plain = (name: string, count: number): Pod[] => unversioned(home.pods(name, count, { language: 'nodejs' }));
  const attributes = Object.fromEntries(Object.keys(ORDER).map((key) => [key, `{${key}}`]));
  const ref = (name: keyof typeof ROUTES): string => `${name}/${ROUTES[name]}`;
  const step = (name: keyof typeof ROUTES, calls: string[] = []) => ({
    pods: { [culprit]: bad.pods, [innocent]: good.pods }[name] ?? plain(name, 6),
    operations: endpoint(ROUTES[name], {
      ms: 18,
      attributes,
      calls,
      onCallFailure: OPAQUE,
      logs: [{ body: 'order {order.id} handled in {ms} ms' }],
    }),
  });
  const services = {
    'checkout-api': step('checkout-api', [ref('inventory-service'), ref('payment-service')]),
    'inventory-service': step('inventory-service'),
    'payment-service': step('payment-service'),
    'recommendation-service': {
      pods: plain('recommendation-service', 3),
      operations: endpoint('GET /recommendations', { ms: 30 }),
    },
    'frontend-proxy': { pods: plain('frontend-proxy', 3), operations: endpoint('GET /', { ms: 6 }) },
  };
  const recommendations = 'recommendation-service/GET /recommendations';
  const segment = { 'k8s.pod.name': bad.added, [defect.key]: defect.values };
  const handled =
    'handled {pick:RangeError|SyntaxError|AbortError} in {pick:parseCookie|readLocale|trackEvent}; continuing';

  return {
    scenario: {
      minutes: 120,
      scrapeSeconds: 120,
      services,
      traits: {
        ...Object.fromEntries(Object.entries(ORDER).map(([key, values]) => [key, { values }])),
        'order.id': 'ord_{hex:9}',
      },
      traffic: [
        { entry: ref('checkout-api'), perMinute: 1200, count: 4000 },
        { entry: [recommendations, 'frontend-proxy/GET /'], perMinute: 2100 },
      ],
      faults: [
        {
          story: 'incident',
          on: ref(culprit),
          where: segment,
          fail: OPAQUE,
          log: {
            chance: 1 / 7,
            severity: 'ERROR',
            body: `TypeError: cannot read '${defect.property}' of undefined, in ${defect.inside}`,
          },
        },
        {
          story: 'over',
          on: recommendations,
          from: -72,
          to: -67,
          plant: { count: 150, entry: recommendations },
          fail: {
            type: 'BadGatewayError',
            message: 'the model server closed the connection',
            status: 502,
            logged: 0.2,
          },
        },
        { on: '*', share: 0.003, fail: [...EVERYDAY_FAILURES, OPAQUE] },
      ],
      logs: [
        ...bad.logs,
        ...good.logs,
        chatter(Object.keys(services), 2300),
        {
          service: Object.keys(services),
          perMinute: 680,
          lines: [{ severity: 'ERROR', event: 'exception.handled', body: handled }],
        },
        {
          story: 'harmless warnings',
          service: culprit,
          where: { 'k8s.pod.name': bad.added },
          from: onset + 4,
          perMinute: 130,
          count: 200,
          lines: [
            {
              severity: 'WARN',
              event: 'api.deprecated',
              body: 'DeprecationWarning: the callback form of connect() will be removed',
            },
          ],
        },
      ],
      metrics: [
        ...requestMetrics([...SUSPECTS]),
        ...calmResources([...SUSPECTS]),
        {
          name: 'inventory.sync.queue.depth',
          type: 'gauge',
          service: 'inventory-service',
          read: ({ noise }) => Math.round(900 * noise() ** 8),
        },
      ],
    },
    truth: {
      culprit,
      operation: ROUTES[culprit],
      version: bad.version,
      old: bad.old,
      segment,
      pods: bad.added,
      defect,
      onset,
      innocent,
      innocentVersion: good.version,
    },
  };
});
