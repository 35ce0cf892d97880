import {
  CHECKOUT_STEPS,
  chatter,
  defineSeed,
  dependencyFailures,
  everydayErrors,
  type Fault,
  type ShopService,
  type ShopServiceName,
  shop,
} from 'drillbench/telemetry';

/** Per cent of requests, by where they enter. Most are served at the edge, so a trace has 1.6 spans on average. */
const MIX: [ShopServiceName[], number][] = [
  [['cdn'], 22],
  [['image-service', 'analytics-service', 'ad-service', 'currency-service'], 11],
  [['catalog-service', 'search-service', 'auth-service'], 4.5],
  [['frontend', 'fraud-service', 'recommendation-service', 'review-service', 'user-service'], 2.1],
  [['api-gateway', 'notification-service'], 1.5],
  [['loyalty-service', 'wishlist-service'], 0.8],
  [CHECKOUT_STEPS, 0.7],
  [['checkout-api'], 0.5],
];

/** A handful of checkouts fail on one dependency of one service, while louder failures elsewhere hurt no checkout. */
export default defineSeed((random) => {
  const { world, service } = shop(random);
  const entry = Object.fromEntries(MIX.flatMap(([names, share]) => names.map((name) => [service(name).ref, share])));
  const checkout = service('checkout-api');
  const culprit = service(random.deal('culprit', CHECKOUT_STEPS));
  const dependency = random.pick(culprit.dependencies);
  const failure = random.pick(dependencyFailures(dependency));
  const onset = -random.int(5, 9);

  // These fail in the same ways as the culprit, but only in requests that are not checkouts.
  const elsewhere = (story: string, { ref, dependencies }: ShopService, count: number, from: number, to = 0) => {
    const struck = random.pick(dependencies);
    const fault: Fault = { story, on: struck.ref, from, to, plant: { count, entry: ref } };
    return { ...fault, ...random.pick(dependencyFailures(struck)) };
  };
  const loudest = service(random.pick(CHECKOUT_STEPS.filter((name) => name !== culprit.name)));
  const loud = service(random.pick(['cdn', 'notification-service', 'review-service', 'wishlist-service'] as const));
  const over = service(random.pick(['auth-service', 'user-service', 'loyalty-service'] as const));
  const slow = service(random.pick(['search-service', 'catalog-service', 'recommendation-service'] as const));
  const payment = service('payment-service');
  const gateway = service('api-gateway');

  const faults: Fault[] = [
    {
      story: 'incident',
      on: dependency.ref,
      from: onset,
      plant: { count: random.int(8, 12), entry: checkout.ref },
      ...failure,
    },
    elsewhere('louder, and not in checkouts', loudest, 80, onset - 1),
    elsewhere('loud, and not in checkouts', loud, 25, onset + 1),
    {
      story: 'handshakes that have recovered',
      on: gateway.ref,
      from: -25,
      to: -20,
      plant: { count: 50, entry: gateway.ref },
      fail: { type: 'TlsHandshakeError', message: 'handshake ended by the peer', status: 502 },
    },
    {
      story: 'throttling that is over',
      on: over.ref,
      from: -40,
      to: -38,
      plant: { count: 20, entry: over.ref },
      fail: { type: 'RateLimitError', message: 'over {int:100-120} requests a minute from one client', status: 429 },
    },
    {
      story: 'steady declines',
      on: payment.ref,
      plant: { count: 200, entry: checkout.ref },
      fail: {
        type: 'CardDeclinedError',
        message: 'card declined: {pick:insufficient funds|expired|do not honour}',
        status: 402,
      },
    },
    {
      story: 'slow, but succeeding',
      on: slow.ref,
      from: onset,
      plant: { count: 80, entry: slow.ref },
      addMs: [2000, 4500],
    },
    // Failures travel up, so this fails 0.5% of requests.
    everydayErrors('*', 0.0043),
  ];

  return {
    scenario: {
      minutes: 60,
      ...world,
      traffic: [{ entry, perMinute: 100_000 }],
      faults,
      logs: [chatter(Object.keys(world.services), 142_000)],
    },
    truth: {
      culprit: culprit.name,
      endpoint: culprit.endpoint,
      dependency,
      error: failure.fail.type,
      onset,
      innocent: [
        ...[loudest, loud, over, slow, gateway].map(({ name, dependencies }) => [
          name,
          ...dependencies.map(({ host }) => host),
        ]),
        ['card declines', 'CardDeclinedError', 'card declined'],
      ],
    },
  };
});
