import { apiServer, bystanders, clientOf, defineSeed, everydayErrors, type Fault } from 'drillbench/telemetry';

const BUSY_ENDPOINTS = 6;

/** One endpoint's query is slow for one segment. A hot search shard slows more requests, but by too little to move p99. */
export default defineSeed((random) => {
  const api = apiServer(random, {
    regions: 5,
    endpoints: 12,
    queries: true,
    segments: ['tenant.tier', 'client.platform'],
  });
  const others = bystanders(random, api.cluster, 100);
  const busy = api.endpoints.slice(0, BUSY_ENDPOINTS);
  const culprit = random.pick(busy);
  const searching = random.pick(busy.filter((other) => other !== culprit));
  const [key, value] = random.deal('segment', [
    ['tenant.tier', 'enterprise'],
    ['client.platform', 'partner'],
    ['client.platform', 'android'],
    ['cloud.region', random.pick(api.cluster.regions)],
  ] as const);
  const segment = { [key]: value };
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
    { story: 'incident', on: culprit.query.ref, from: onset, where: segment, share: 0.8, addMs: [1500, 2500] },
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
    everydayErrors('*', 0.002),
  ];

  return {
    scenario: {
      minutes: 60,
      routeBy: api.world.routeBy,
      services: { ...api.world.services, ...others.services },
      // The flag is mostly on in the affected segment, so it seems to explain the slowness.
      traits: {
        ...api.world.traits,
        [flag]: { values: { on: 3, off: 7 }, given: [{ where: segment, values: { on: 8, off: 2 } }] },
      },
      traffic: [
        {
          entry: Object.fromEntries(api.endpoints.map(({ ref }, i) => [ref, i < BUSY_ENDPOINTS ? 7 : 1])),
          perMinute: 100_000,
        },
        { entry: others.entries, perMinute: 64_000 },
      ],
      faults,
    },
    truth: { culprit: culprit.name, query: culprit.query, segment, onset, flag, searching: searching.name },
  };
});
