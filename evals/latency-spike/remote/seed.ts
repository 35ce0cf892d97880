import { apiServer, bystanders, clientOf, defineSeed, EVERYDAY_FAILURES, type Fault } from 'drillbench/telemetry';

/**
 * Per cent of requests for each endpoint. One in twenty of a busy endpoint's requests is just enough to move the
 * service's p99, and there are three, so the culprit is not simply the busiest.
 */
const SHARES = [26, 26, 26, 9.6, ...Array.from({ length: 8 }, () => 1.55)];
const BUSY_ENDPOINTS = 3;
const TRAITS = {
  'tenant.tier': { values: { free: 60, pro: 35, enterprise: 5 } },
  'client.platform': { values: { web: 55, ios: 20, android: 20, partner: 5 } },
  'auth.method': { values: { session: 65, oauth: 30, 'api-key': 5 } },
  'cache.hit': { values: { true: 20, false: 80 } },
};

/** One endpoint's query is slow for one segment. A hot search shard slows more requests, but by too little to move p99. */
export default defineSeed((random) => {
  const api = apiServer(random, {
    regions: 5,
    endpoints: 12,
    queries: true,
    segments: ['tenant.tier', 'client.platform', 'auth.method', 'cache.hit'],
  });
  const others = bystanders(random, api.cluster, 100);
  const culprit = random.pick(api.endpoints.slice(0, BUSY_ENDPOINTS));
  const searching = random.pick(api.endpoints.slice(BUSY_ENDPOINTS, BUSY_ENDPOINTS + 1));
  const smallRegion = random.pick(api.cluster.regions);
  const regions = Object.fromEntries(api.cluster.regions.map((name) => [name, name === smallRegion ? 5 : 23.75]));
  const [key, value] = random.deal('segment', [
    ['tenant.tier', 'enterprise'],
    ['client.platform', 'partner'],
    ['auth.method', 'api-key'],
    ['cloud.region', smallRegion],
  ] as const);
  const segment = { [key]: value };
  const uncached = { ...segment, 'cache.hit': 'false' };
  const onset = -random.int(9, 16);

  const search = { system: 'elasticsearch', host: 'es-main.internal', span: 'search documents' };
  Object.assign(
    api.operations,
    clientOf(search, { ms: [9, 45] }),
    clientOf({ system: 'redis', host: 'redis-main.internal', span: 'GET entry' }),
  );
  const flag = `feature_flag.${random.pick(['new_ranker', 'batched_reads', 'compact_json'])}`;
  for (const { operation } of api.endpoints) {
    operation.attributes = { ...operation.attributes, [flag]: `{${flag}}` };
    operation.calls?.push({ call: 'api-server/GET entry', chance: 0.03 });
  }
  const viaSearch = {
    ...searching.operation,
    calls: [...(searching.operation.calls ?? []), `api-server/${search.span}`],
  };
  api.operations[searching.name] = viaSearch;

  const faults: Fault[] = [
    { story: 'incident', on: culprit.query.ref, from: onset, where: uncached, addMs: [1500, 2500] },
    {
      story: 'hot shard',
      on: `api-server/${search.span}`,
      from: onset + random.int(-1, 1),
      share: 0.5,
      addMs: [150, 320],
    },
    { story: 'pauses', on: 'api-server', share: 0.003, addMs: [1500, 2200] },
    { story: 'cold starts', on: 'api-server', to: -55, share: 0.4, addMs: [2000, 3000] },
    { story: 'slow cache', on: 'api-server/GET entry', addMs: [200, 400] },
    { on: '*', share: 0.002, fail: EVERYDAY_FAILURES.map((failure) => ({ ...failure, logged: 0 })) },
  ];

  return {
    scenario: {
      minutes: 60,
      routeBy: api.world.routeBy,
      services: { ...api.world.services, ...others.services },
      // The flag is mostly on in the affected segment, so it seems to explain the slowness.
      traits: {
        'cloud.region': { values: regions },
        ...TRAITS,
        [flag]: { values: { on: 3, off: 7 }, given: [{ where: segment, values: { on: 8, off: 2 } }] },
      },
      traffic: [
        {
          entry: Object.fromEntries(api.endpoints.map(({ ref }, i) => [ref, SHARES[i] ?? 0])),
          perMinute: 100_000,
        },
        { entry: others.entries, perMinute: 66_700 },
      ],
      faults,
    },
    truth: { culprit: culprit.name, query: culprit.query, segment, uncached, onset, flag, searching: searching.name },
  };
});
