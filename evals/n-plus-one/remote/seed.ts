import {
  apiServer,
  bystanders,
  type Call,
  calmResources,
  casting,
  chatter,
  clientOf,
  defineSeed,
  everydayErrors,
  partOf,
  release,
  requestMetrics,
} from 'drillbench/telemetry';

const SERVICE = 'api-server';
const LOOKUPS = ['addresses', 'currencies', 'labels', 'owners', 'warehouses'];

/** A release makes one endpoint look up its rows one by one. The slow queries belong to endpoints that are as they were. */
export default defineSeed((random) => {
  const {
    world,
    cluster: home,
    operations,
    endpoints,
  } = apiServer(random, { regions: 2, endpoints: 12, queries: true });
  const byName = endpoints.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const culprit = random.deal('culprit', byName);
  const cast = casting(random, byName, culprit);
  const [chatty, slow, locked, popular] = [cast(), cast(), cast(), cast()];
  const onset = -random.int(30, 40);

  const lookup = (table: string): string => `${SERVICE}/SELECT ${table}`;
  const add = ({ operation }: typeof culprit, call: Call): void => {
    operation.calls = [...(operation.calls ?? []), call];
  };
  for (const table of LOOKUPS) {
    const statement = `SELECT * FROM ${table} WHERE id = ANY($1)`;
    const query = { system: 'postgresql', host: 'db-shared.internal', span: `SELECT ${table}`, statement };
    Object.assign(operations, clientOf(query, { ms: [6, 22] }));
  }
  const tables = casting(random, LOOKUPS);
  const [table, chattyTable] = [tables(), tables()];
  for (const each of byName) {
    const used = [each === culprit ? table : random.pick(LOOKUPS), random.pick(LOOKUPS)];
    for (const name of new Set(used)) add(each, lookup(name));
    each.operation.logs = [{ chance: 0.5, event: 'http.request', body: `${each.name} {status} in {ms} ms` }];
  }

  // The harmless build comes before the bad one on some seeds, and after it on others.
  const ship = (minute: number) => release(home, world.services, SERVICE, minute);
  const earlier = random.next() < 0.5 ? ship(onset - random.int(9, 14)) : undefined;
  const bad = ship(onset);
  const harmless = earlier ?? ship(onset + random.int(9, 14));
  const versions = earlier ? [bad.version] : [bad.version, harmless.version];
  add(culprit, { call: lookup(table), times: [24, 56], where: { 'service.version': versions } });
  add(chatty, { call: lookup(chattyTable), times: [50, 80] });

  const slowLog = ({ query }: typeof culprit) => ({
    severity: 'WARN',
    event: 'db.slow',
    body: `slow query, {ms} ms: ${query.statement}`,
  });

  const others = bystanders(random, home, 10);
  const services = { ...world.services, ...others.services };
  const entry = Object.fromEntries(byName.map(({ ref }) => [ref, ref === chatty.ref ? 2 : random.int(4, 7)]));

  return {
    scenario: {
      minutes: 60,
      scrapeSeconds: 120,
      ...world,
      services,
      traffic: [
        { entry, perMinute: 1200, count: 4000 },
        { story: 'more requests, as quick as before', entry: popular.ref, from: onset + 3, perMinute: 200, count: 500 },
        { entry: others.entries, perMinute: 2000 },
      ],
      faults: [
        { story: 'always slow', on: slow.query.ref, addMs: [500, 900], log: slowLog(slow) },
        { story: 'over', on: locked.query.ref, from: onset, to: onset + 3, addMs: [1500, 4000], log: slowLog(locked) },
        everydayErrors('*', 0.003),
      ],
      logs: [bad.log, harmless.log, chatter(Object.keys(services), 3000)],
      metrics: partOf('incident', { operation: culprit.name }, [...requestMetrics(SERVICE), ...calmResources(SERVICE)]),
    },
    truth: {
      culprit: culprit.name,
      endpoints: byName.map(({ name }) => name),
      table,
      version: bad.version,
      versions,
      harmless: harmless.version,
      onset,
      chatty: chatty.name,
      popular: popular.name,
      slow: { endpoint: slow.name, query: slow.query.span },
      locked: { endpoint: locked.name, query: locked.query.span },
    },
  };
});
