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
  release,
  requestMetrics,
  type Scrape,
  type Service,
} from 'drillbench/telemetry';

const CALLERS = [
  { name: 'basket-api', route: 'GET /basket' },
  { name: 'browse-api', route: 'GET /categories/:id' },
  { name: 'mobile-api', route: 'GET /home' },
  { name: 'offers-api', route: 'GET /offers' },
  { name: 'search-api', route: 'GET /search' },
  { name: 'wishlist-api', route: 'GET /wishlist' },
];
const SHARED = ['prices', 'stock', 'profiles'];
const UNAVAILABLE = { type: 'UpstreamError', message: 'a call to a dependency failed', status: 502, logged: 0.1 };

/** A database blip sets off one caller's retries, and those alone keep the service in between overloaded. */
export default defineSeed((random) => {
  const home = cluster(random, { nodesPerRegion: 12 });
  const culprit = random.deal('culprit', CALLERS);
  const cast = casting(random, CALLERS, culprit);
  const [busiest, fansOut, patient, retriesElsewhere, shipped] = [cast(), cast(), cast(), cast(), cast()];
  const thing = random.pick(SHARED);
  const [victim, route] = [`${thing}-service`, `GET /${thing}/:id`];
  const onset = -random.int(40, 50);
  const recovered = onset + 2;

  const database = { system: 'postgresql', host: `db-${thing}.internal`, span: `SELECT ${thing}` };
  const toVictim = { system: 'http', host: `${victim}.internal`, span: route };
  const outside = { system: 'http', host: 'api.placefinder.example', span: 'GET /v1/places' };
  const others = bystanders(random, home, 10);
  const services: Record<string, Service> = {
    ...others.services,
    [victim]: {
      pods: home.pods(victim, 4),
      operations: { ...endpoint(route, { ms: 6, calls: [`${victim}/${database.span}`] }), ...clientOf(database) },
    },
  };
  const entry: Record<string, number> = {};
  const caller = ({ name, route: own }: typeof culprit, weight: number, habit: Partial<Exclude<Call, string>> = {}) => {
    const places = { call: `${name}/${outside.span}`, attempts: 8, optional: true };
    const calls = [...(name === retriesElsewhere.name ? [places] : []), { call: `${name}/${route}`, ...habit }];
    const logs = [{ event: 'http.request', body: `${own} {status} in {ms} ms` }];
    entry[`${name}/${own}`] = weight;
    services[name] = {
      pods: home.pods(name, 3),
      operations: {
        ...endpoint(own, { ms: random.int(8, 20), calls, logs, onCallFailure: UNAVAILABLE }),
        ...clientOf(toVictim, { ms: 1, calls: [`${victim}/${route}`], onCallFailure: { ...UNAVAILABLE, logged: 0 } }),
        ...clientOf(outside),
      },
    };
  };
  const attempts = random.int(12, 16);
  caller(culprit, 26, { attempts });
  caller(busiest, 40);
  // It makes more calls a request than the culprit does, but it always has.
  caller(fansOut, 3, { times: [5, 7], optional: true });
  caller(patient, 8, { attempts: 2, backoffMs: 400 });
  caller(retriesElsewhere, 10);
  caller(shipped, 13);
  const releases = [release(home, services, shipped.name, onset - 3), release(home, services, victim, onset + 20)];

  return {
    scenario: {
      minutes: 75,
      services,
      traffic: [
        { entry, perMinute: 800, count: 3000 },
        { entry: others.entries, perMinute: 2000 },
      ],
      faults: [
        {
          story: 'the blip',
          on: `${victim}/${database.span}`,
          from: onset,
          to: recovered,
          fail: { type: 'ConnectionRefusedError', message: `${database.host} refused the connection`, logged: 0.3 },
        },
        {
          story: 'overload',
          on: victim,
          from: onset + 1,
          share: 0.76,
          addMs: [40, 160],
          fail: {
            type: 'ConcurrencyLimitError',
            message: 'shed request: {int:120-128} already in flight',
            status: 503,
            logged: 0.15,
          },
        },
        {
          on: `${retriesElsewhere.name}/${outside.span}`,
          share: 0.5,
          fail: { type: 'RateLimitError', message: 'too many requests', status: 429, logged: 0.3 },
        },
        everydayErrors('*', 0.003),
      ],
      logs: [...releases.map(({ log }) => log), chatter(Object.keys(services), 3000)],
      metrics: partOf('overload', { 'service.name': [culprit.name, victim] }, [
        ...requestMetrics([victim, ...CALLERS.map(({ name }) => name)]),
        ...calmResources(CALLERS.map(({ name }) => name)),
        ...calmResources(victim).map((metric) =>
          'read' in metric && metric.unit === '1'
            ? { ...metric, read: ({ minute, noise }: Scrape) => (minute > onset + 1 ? 0.96 : 0.66) + 0.04 * noise() }
            : metric,
        ),
      ]),
    },
    truth: {
      culprit: culprit.name,
      victim,
      route,
      database: database.host,
      attempts,
      onset,
      recovered,
      busiest: busiest.name,
      fansOut: fansOut.name,
      patient: patient.name,
      retriesElsewhere: retriesElsewhere.name,
      shipped: shipped.name,
    },
  };
});
