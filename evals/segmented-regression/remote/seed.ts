import { apiServer, defineSeed, EVERYDAY_FAILURES, endpoint, everydayErrors, type Failure } from 'drillbench/telemetry';

const FAILURES: Failure[] = [
  {
    type: 'ResponseShapeError',
    message: 'field {pick:plan|limits|owner|region} has the wrong type',
    stack: '    at render (views:88)',
  },
  { type: 'FallbackError', message: 'the fallback handler returned nothing', stack: '    at fallback (router:143)' },
  { type: 'PolicyLookupError', message: 'no policy matched request {hex:8}', stack: '    at authorize (policy:57)' },
];

/** Requests fail where two attributes meet. The error is one that every segment sees now and then, and logs name neither. */
export default defineSeed((random) => {
  const segments = ['tenant.tier', 'client.platform', 'cache.hit', 'auth.method'] as const;
  const api = apiServer(random, { regions: 4, endpoints: 10, segments: [...segments] });
  const tier = { 'tenant.tier': 'enterprise' };
  const platform = { 'client.platform': random.pick(['android', 'partner']) };
  const region = { 'cloud.region': random.pick(api.cluster.regions) };
  const miss = { 'cache.hit': 'false' };
  const oauth = { 'auth.method': 'oauth' };
  // Each pair is about 3% of requests.
  const segment: Record<string, string> = Object.assign(
    {},
    ...random.deal('segment', [
      [tier, miss],
      [tier, oauth],
      [platform, miss],
      [platform, oauth],
      [region, { 'auth.method': 'api-key' }],
      [region, platform],
    ]),
  );
  const failure = random.pick(FAILURES);
  const onset = -random.int(11, 18);

  const recommendations = 'recommendation-service/GET /recommendations';
  const recommender = {
    pods: api.cluster.pods('recommendation-service', 4),
    operations: endpoint('GET /recommendations', { ms: 30 }),
  };

  return {
    scenario: {
      minutes: 60,
      ...api.world,
      services: { ...api.world.services, 'recommendation-service': recommender },
      traffic: [
        { entry: api.endpoints.map(({ ref }) => ref), perMinute: 100_000 },
        { entry: recommendations, perMinute: 2000, count: 600 },
      ],
      faults: [
        {
          story: 'incident',
          on: 'api-server',
          from: onset,
          where: segment,
          share: random.int(11, 14) / 100,
          fail: failure,
        },
        {
          story: 'concurrent, in other traces',
          on: recommendations,
          from: onset - 2,
          plant: { count: 220, entry: recommendations },
          fail: { type: 'BadGatewayError', message: 'the model server closed the connection', status: 502 },
        },
        { on: 'api-server', share: 0.005, fail: [...EVERYDAY_FAILURES, ...FAILURES] },
        everydayErrors(recommendations, 0.005),
      ],
    },
    truth: { culprit: Object.entries(segment).flat().join(' '), segment, error: failure.type, onset },
  };
});
