import {
  calmResources,
  chatter,
  cluster,
  defineSeed,
  EVERYDAY_FAILURES,
  endpoint,
  type Pod,
  partOf,
  requestMetrics,
  stagedRollout,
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
const BAD_GATEWAY = { type: 'BadGatewayError', message: 'the model server hung up', status: 502, logged: 0.2 };
const HANDLED = 'handled {pick:RangeError|SyntaxError|AbortError} in {pick:parseCookie|trackEvent}; continuing';
const DEPRECATION = 'DeprecationWarning: the callback form of connect() will be removed';

/** A rollout, paused half way, breaks one kind of order. Spans carry no version, so pods must be joined to the rollout logs. */
export default defineSeed((random) => {
  const home = cluster(random, { nodesPerRegion: 12 });
  const culprit = random.deal('culprit', SUSPECTS);
  const innocent = random.pick(SUSPECTS.filter((name) => name !== culprit));
  const defect = random.pick(DEFECTS);
  const onset = -random.int(38, 52);

  const rollOut = (service: string, at: number[]) =>
    stagedRollout(random, home, { service, count: 6, at, language: 'nodejs' });
  const bad = rollOut(culprit, [onset, onset + 2, onset + 4]);
  // The harmless rollout comes just before the bad one or just after, and on some seeds it too is paused.
  const goodStart = onset + random.pick([-13, 8]);
  const goodSteps = Array.from({ length: random.pick([4, 6]) }, (_, step) => goodStart + step);
  const good = rollOut(innocent, goodSteps);

  const podsOf = (name: string, count: number): Pod[] => {
    const pods = { [culprit]: bad.pods, [innocent]: good.pods }[name] ?? home.pods(name, count, { language: 'nodejs' });
    return pods.map(({ resource: { 'service.version': _, ...resource }, ...life }) => ({ ...life, resource }));
  };
  const attributes = Object.fromEntries(Object.keys(ORDER).map((key) => [key, `{${key}}`]));
  const ref = (name: keyof typeof ROUTES): string => `${name}/${ROUTES[name]}`;
  const step = (name: keyof typeof ROUTES, calls: string[] = []) => ({
    pods: podsOf(name, 6),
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
      pods: podsOf('recommendation-service', 3),
      operations: endpoint('GET /recommendations', { ms: 30 }),
    },
    'frontend-proxy': { pods: podsOf('frontend-proxy', 3), operations: endpoint('GET /', { ms: 6 }) },
  };
  const recommendations = 'recommendation-service/GET /recommendations';
  const segment = { 'k8s.pod.name': bad.added, [defect.key]: defect.values };
  const thrown = `TypeError: cannot read '${defect.property}' of undefined, in ${defect.inside}`;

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
          log: { chance: 1 / 7, severity: 'ERROR', body: thrown },
        },
        {
          story: 'over',
          on: recommendations,
          from: -72,
          to: -67,
          plant: { count: 150, entry: recommendations },
          fail: BAD_GATEWAY,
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
          lines: [{ severity: 'ERROR', event: 'exception.handled', body: HANDLED }],
        },
        {
          story: 'harmless warnings',
          service: culprit,
          where: { 'k8s.pod.name': bad.added },
          from: onset + 4,
          perMinute: 130,
          count: 200,
          lines: [{ severity: 'WARN', event: 'api.deprecated', body: DEPRECATION }],
        },
      ],
      metrics: partOf('incident', { 'k8s.pod.name': bad.added }, [
        ...requestMetrics([...SUSPECTS]),
        ...calmResources([...SUSPECTS]),
        {
          name: 'inventory.sync.queue.depth',
          type: 'gauge',
          service: 'inventory-service',
          read: ({ noise }) => Math.round(900 * noise() ** 8),
        },
      ]),
    },
    truth: {
      culprit,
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
