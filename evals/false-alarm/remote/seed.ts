import {
  announce,
  apiServer,
  bystanders,
  casting,
  chatter,
  defineSeed,
  everydayErrors,
  type Fault,
  partOf,
  release,
  requestMetrics,
} from 'drillbench/telemetry';

const SERVICE = 'api-server';
const CHANGES = ['load test', 'sampling', 'release', 'failover'] as const;
const AGENT = 'user_agent.original';
const CUSTOMERS = { 'Mozilla/5.0': 55, 'okhttp/4.12': 20, 'CFNetwork/1498': 17, 'python-requests/2.32': 8 };
const TESTERS = ['k6/0.54 (load test)', 'locust/2.31 (load test)', 'gatling/3.12 (load test)'];
const SHED = { type: 'ConcurrencyLimitError', message: 'shed low-priority request', status: 503, logged: 0.2 };

/** Four changes land within two minutes on every seed. One of them sets off the page, and only two of them can hurt anyone. */
export default defineSeed((random) => {
  const {
    world,
    cluster: home,
    operations,
    endpoints,
  } = apiServer(random, { regions: 2, endpoints: 12, queries: true });
  const culprit = random.deal('culprit', CHANGES);
  const start = -random.int(20, 26);
  // The last change before the page is never the cause.
  const last = casting(random, CHANGES, culprit)();
  const order = [...random.shuffle(CHANGES.filter((change) => change !== last)), last];
  const at = (change: typeof culprit): number => start + order.indexOf(change) * 0.5;

  for (const operation of Object.values(operations)) {
    const served = operation.kind !== 'client';
    operation.attributes = {
      ...operation.attributes,
      ...(served && { [AGENT]: `{${AGENT}}` }),
      SampleRate: '{sampleRate}',
    };
  }
  const tester = random.pick(TESTERS);
  const rollout = release(home, world.services, SERVICE, at('release'));
  const { host } = random.pick(endpoints).query;
  const queries = endpoints.filter(({ query }) => query.host === host).map(({ query }) => query.ref);
  const hurt = random.int(11, 17) / 100;
  const harm: Record<typeof culprit, Fault[]> = {
    sampling: [],
    'load test': [{ story: 'shed', on: SERVICE, where: { [AGENT]: tester }, share: 0.4, fail: SHED }],
    release: [
      {
        story: 'incident',
        on: endpoints.slice(0, 4).map(({ ref }) => ref),
        where: { 'service.version': rollout.version },
        share: hurt * 3,
        fail: { type: 'TypeError', message: "cannot read 'plan' of undefined", logged: 0.2 },
      },
    ],
    failover: [
      {
        story: 'incident',
        on: queries,
        from: at('failover'),
        share: Math.min(1, (hurt * endpoints.length) / queries.length),
        fail: { type: 'DatabaseRecoveringError', message: `${host} is in recovery and takes no sessions`, logged: 0.2 },
      },
    ],
  };

  const others = bystanders(random, home, 8);
  const tools = ['alertmanager', 'otel-collector', 'perf-runner', 'db-operator'];
  const services = { ...world.services, ...others.services };
  const entry = endpoints.map(({ ref }) => ref);
  const say = (service: string, minute: number, event: string, body: string) =>
    announce(service, minute, { event, body });

  return {
    scenario: {
      minutes: 60,
      ...world,
      services: { ...services, ...Object.fromEntries(tools.map((name) => [name, { pods: home.pods(name, 1) }])) },
      traits: { ...world.traits, [AGENT]: { values: CUSTOMERS } },
      traffic: [
        { entry, perMinute: 3000, count: 12_000 },
        { story: 'load test', entry, from: at('load test'), perMinute: 1800, count: 2700, traits: { [AGENT]: tester } },
        { entry: others.entries, perMinute: 2000 },
      ],
      faults: [...harm[culprit], everydayErrors('*', 0.02)],
      // Failures are all kept, so any sampling raises the rate that the page reads. Only the heavier raises it enough.
      sampling: [
        {
          from: at('sampling'),
          where: { 'service.name': SERVICE },
          oneIn: culprit === 'sampling' ? 15 : 2,
          failedOneIn: 1,
        },
      ],
      logs: [
        rollout.log,
        say('perf-runner', at('load test'), 'run.started', `started the weekly run against ${SERVICE} with ${tester}`),
        say('otel-collector', at('sampling'), 'config.reloaded', 'reloaded the trace pipeline at revision {hex:7}'),
        say('db-operator', at('failover'), 'primary.switched', `switched the primary of ${host} for patching`),
        say(
          'alertmanager',
          start + 7,
          'alert.firing',
          `paging: over 8% of the server spans of ${SERVICE} failed for 5 minutes`,
        ),
        chatter(Object.keys(services), 3000),
      ],
      metrics: partOf('the release', { 'service.version': rollout.version }, requestMetrics(SERVICE)),
    },
    truth: { culprit, onset: at(culprit), tester, version: rollout.version, host },
  };
});
