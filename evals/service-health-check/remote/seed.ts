import {
  apiServer,
  chatter,
  defineSeed,
  endpoint,
  everydayErrors,
  type Failure,
  type LogStream,
} from 'drillbench/telemetry';

const LINES = [
  { event: 'flag.shadow', body: 'shadow evaluation of {pick:ranker|pricing} rules gave {pick:match|mismatch}' },
  { event: 'cache.warmed', body: 'prewarmed {int:20-400} tenant entries ahead of demand' },
  { event: 'token.legacy', body: 'accepted a legacy token format from client {hex:6}' },
  { event: 'schema.compat', body: 'applied compatibility shim {int:2-9} to a payload' },
  { event: 'quota.preview', body: 'quota preview would have limited tenant t{int:100-999}' },
];
const BLIPS: Failure[] = [
  { type: 'UpstreamTimeoutError', message: 'the identity provider took too long', status: 504 },
  { type: 'ConnectionResetError', message: 'the peer reset the connection', status: 502 },
  { type: 'LeaderElectionError', message: 'the config store has no leader', status: 503 },
];
const ROUTES = [
  'GET /api/v2/products',
  'GET /api/v2/orders',
  'POST /api/exports',
  'GET /api/search/suggest',
  'GET /api/audit-log',
];
const NEW_LINES = 24_000;
const JOB = 'POST /api/internal/batch-sync';

/** A healthy hour with four small novelties. A batch job, a rare route and a rare log line look as odd, but are routine. */
export default defineSeed((random) => {
  const api = apiServer(random, { regions: 2, endpoints: 4 });
  const newRoute = random.deal('route', ROUTES);
  const rareRoute = random.pick(ROUTES.filter((route) => route !== newRoute));
  const newLine = random.pick(LINES);
  const rareLine = random.pick(LINES.filter((line) => line !== newLine));
  const blip = random.pick(BLIPS);
  const [routeFrom, lineFrom, blipFrom] = [-random.int(35, 55), -random.int(25, 55), -random.int(10, 50)];

  for (const route of [newRoute, rareRoute, JOB]) Object.assign(api.operations, endpoint(route, { ms: [55, 240] }));
  for (const [name, operation] of Object.entries(api.operations)) {
    operation.logs = [{ event: 'http.request', body: `${name} {status} in {ms} ms` }];
  }
  const occasional = (line: LogStream['lines'][number]): LogStream => ({
    service: 'api-server',
    perMinute: NEW_LINES / -lineFrom,
    lines: [line],
  });

  return {
    scenario: {
      minutes: 240,
      ...api.world,
      traffic: [
        { entry: api.endpoints.map(({ ref }) => ref), perMinute: 48_500 },
        { entry: `api-server/${rareRoute}`, perMinute: 300 },
        {
          story: 'routine job',
          entry: `api-server/${JOB}`,
          from: -240 + random.int(1, 14),
          repeat: { every: 15, lasting: 0.5 },
          perMinute: 33_000,
        },
        {
          story: 'new route',
          entry: `api-server/${newRoute}`,
          from: routeFrom,
          rampMinutes: 30,
          perMinute: 500,
          count: 20,
        },
      ],
      faults: [
        // It touches every span, so it has no planted rows for the leak audit to compare.
        { on: 'api-server', from: -60, rampMinutes: 60, slowBy: 1.12 },
        { story: 'blip', on: 'api-server', from: blipFrom, to: blipFrom + 1, share: 0.05, fail: blip },
        everydayErrors('api-server', 0.005),
      ],
      logs: [
        chatter('api-server', 49_000),
        occasional(rareLine),
        { ...occasional(newLine), story: 'new line', from: lineFrom },
      ],
    },
    truth: {
      culprit: newRoute,
      newLine: newLine.event,
      blip: { error: blip.type, from: blipFrom },
      routeFrom,
      lineFrom,
      routine: [JOB, rareRoute],
    },
  };
});
