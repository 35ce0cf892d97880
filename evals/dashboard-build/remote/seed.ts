import {
  cluster,
  defineSeed,
  EVERYDAY_FAILURES,
  endpoint,
  everydayErrors,
  type LogStream,
  type Service,
} from 'drillbench/telemetry';

const NAMES = [
  'web-gateway',
  'order-service',
  'inventory-service',
  'profile-service',
  'quote-service',
  'media-service',
  'routing-service',
];
const CUSTOMER_SHARES = [40, 18, 10];
/** Internal services, by what they do: checking health, running schedules, collecting figures and debugging. */
const INTERNAL = [
  { share: 12, route: 'GET /status', ms: 2, errors: 0 },
  { share: 8, route: 'POST /tasks/run', ms: 300, errors: 0.03 },
  { share: 7, route: 'GET /counters', ms: 9, errors: 0 },
  { share: 5, route: 'POST /replay', ms: 120, errors: 0.15 },
];
const CALLER_MARKS = [
  { key: 'caller.type', customer: 'customer', staff: 'staff', machine: 'system' },
  { key: 'request.origin', customer: 'end-user', staff: 'back-office', machine: 'automation' },
  { key: 'auth.principal.kind', customer: 'shopper', staff: 'employee', machine: 'service-account' },
  { key: 'traffic.class', customer: 'public', staff: 'admin', machine: 'internal' },
  { key: 'app.audience', customer: 'customers', staff: 'operators', machine: 'robots' },
];
const ENVIRONMENT = 'deployment.environment.name';
const SPELLINGS = ['error', 'Error', 'ERR', 'err'];

export default defineSeed((random) => {
  const mark = random.deal('mark', CALLER_MARKS);
  const production = random.pick(['production', 'prod']);
  const names = random.shuffle(NAMES);
  const serving = names.slice(0, CUSTOMER_SHARES.length);
  const [exporter = '', failing = ''] = random.shuffle(serving);
  const errorSpellings = ['ERROR', ...random.shuffle(SPELLINGS).slice(0, 3)];

  const home = cluster(random);
  const services: Record<string, Service> = {};
  const entry: Record<string, number> = {};
  const serve = (name: string, route: string, share: number, ms: number | [number, number], caller: string): void => {
    const pods =
      services[name]?.pods ?? [production, 'staging'].flatMap((environment) => home.pods(name, 3, { environment }));
    const operations = {
      ...services[name]?.operations,
      ...endpoint(route, { ms, attributes: { [mark.key]: caller } }),
    };
    services[name] = { pods, operations };
    entry[`${name}/${route}`] = share;
  };
  for (const [at, name] of names.entries()) {
    const noun = name.split('-')[0];
    const share = CUSTOMER_SHARES[at];
    const internal = INTERNAL[at - CUSTOMER_SHARES.length];
    if (internal) serve(name, internal.route, internal.share, internal.ms, mark.machine);
    if (!share) continue;
    serve(name, `GET /${noun}/:id`, share * 0.55, random.int(25, 60), mark.customer);
    serve(name, `POST /${noun}`, share * 0.3, random.int(70, 130), mark.customer);
    serve(name, `GET /${noun}/search`, share * 0.15, random.int(50, 110), mark.customer);
  }
  // Few requests, but slow enough to own the tail of a service that also serves customers.
  const exportRoute = `GET /${exporter.split('-')[0]}/levels`;
  serve(exporter, exportRoute, 2.5, [4000, 8000], mark.staff);

  const logs = [production, 'staging'].map(
    (environment): LogStream => ({
      service: Object.fromEntries(names.map((name, at) => [name, CUSTOMER_SHARES[at] ?? 8])),
      where: { [ENVIRONMENT]: environment },
      perMinute: 2_000_000 / 60,
      lines: [
        { weight: 50, body: 'handled request {hex:12} in {int:2-300} ms' },
        { weight: 20, severity: 'info', body: 'refreshed {int:10-900} cache entries' },
        { weight: 18, severity: 'DEBUG', body: 'connection pool: {int:2-18} busy' },
        { weight: 4, severity: 'WARN', body: 'retrying after an error from the exporter, try {int:1-3}' },
        { weight: 4, severity: 'warning', body: 'config is {int:31-90} s old' },
        ...errorSpellings.map((severity) => ({
          severity,
          body: '{pick:could not write record|lost the connection during job|rejected payload} {hex:12}',
        })),
      ],
    }),
  );

  const customerRoutes = Object.keys(entry).filter(
    (ref) => ref.startsWith(`${failing}/`) && !ref.endsWith(exportRoute),
  );
  const quietly = EVERYDAY_FAILURES.map((failure) => ({ ...failure, logged: 0 }));
  return {
    scenario: {
      minutes: 60,
      services,
      traits: { [ENVIRONMENT]: { values: { [production]: 75, staging: 25 } } },
      routeBy: ENVIRONMENT,
      traffic: [{ entry, perMinute: 2_000_000 / 60 }],
      faults: [
        { ...everydayErrors('*', 0.003), fail: quietly },
        { on: '*', where: { [ENVIRONMENT]: 'staging' }, slowBy: 3 },
        { on: '*', where: { [ENVIRONMENT]: 'staging' }, share: 0.04, fail: quietly },
        ...INTERNAL.map(({ errors }, at) => ({
          on: names[CUSTOMER_SHARES.length + at] ?? '',
          share: errors,
          fail: quietly,
        })),
        {
          story: 'incident',
          on: customerRoutes,
          where: { [ENVIRONMENT]: production },
          from: -15,
          share: 0.08,
          slowBy: 3.5,
          fail: {
            type: 'UpstreamTimeoutError',
            message: 'the store did not answer in {ms} ms',
            status: 504,
            logged: 0,
          },
        },
      ],
      logs,
    },
    truth: { culprit: mark.key, mark, production, serving, failing, exportRoute, errorSpellings },
  };
});
