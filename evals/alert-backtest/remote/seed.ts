import {
  cluster,
  defineSeed,
  EVERYDAY_FAILURES,
  endpoint,
  everydayErrors,
  type Fault,
  type Flow,
  type Scenario,
} from 'drillbench/telemetry';

const ENDPOINTS: Record<string, string> = {
  'account-service': 'GET /accounts/:id',
  'order-service': 'POST /orders',
  'ledger-service': 'POST /entries',
  'document-service': 'GET /documents/:id',
};
const SERVICES = Object.keys(ENDPOINTS);
const CLIENT_KEYS = ['client.id', 'api.key.id', 'oauth.client_id'];
const BATCH_MINUTES = 20;

/** What differs between the night that the agent sees and the one on which its alert is replayed. */
interface Night {
  minutes: number;
  incident: { from: number; to: number };
  severity: number;
  error: string;
  batches: number[];
  blips: number[];
  load: number;
}

export default defineSeed((random) => {
  const culprit = random.deal('service', SERVICES);
  const symptom = random.deal('symptom', ['errors', 'latency'] as const);
  const clientKey = random.pick(CLIENT_KEYS);
  const [batchClient = '', ...customers] = Array.from({ length: 5 }, () => `app_${random.hex(6)}`);
  const home = cluster(random, { regions: 2 });
  const ref = (service: string): string => `${service}/${ENDPOINTS[service]}`;
  const services = Object.fromEntries(
    Object.entries(ENDPOINTS).map(([name, route]) => {
      const ms = random.int(30, 90);
      const operations = endpoint(route, { ms: [ms, 4 * ms], attributes: { [clientKey]: '{client}' } });
      return [name, { pods: home.pods(name, 4), operations }];
    }),
  );
  // The jobs work on the culprit and on one other service, so the service alone does not tell them apart.
  const batched = [culprit, random.pick(SERVICES.filter((name) => name !== culprit))];

  const night = ({ minutes, incident, severity, error, batches, blips, load }: Night): Scenario => {
    const hurt = (share: number, type: string): Partial<Fault> =>
      symptom === 'errors'
        ? { share, fail: { type, message: 'the request could not be completed' } }
        : { share, slowBy: 14 };
    const ofCustomers = { on: culprit, where: { client: customers } };
    const jobs = batches.map(
      (from): Flow => ({
        entry: batched.map(ref),
        from,
        to: from + BATCH_MINUTES,
        count: 1600 * load,
        perMinute: 1200 * load,
        traits: { client: batchClient },
      }),
    );
    return {
      minutes,
      services,
      traits: {
        client: { values: { ...Object.fromEntries(customers.map((id, at) => [id, 2 + at])), [batchClient]: 0 } },
      },
      // The fixed count keeps rates steady enough to alert on at any volume.
      traffic: [{ entry: SERVICES.map(ref), count: 160 * minutes * load, perMinute: 600 * load }, ...jobs],
      faults: [
        everydayErrors('*', 0.005),
        { ...ofCustomers, ...incident, ...hurt(severity, error), story: 'incident' },
        { on: batched, where: { client: batchClient }, share: 0.6, fail: EVERYDAY_FAILURES },
        { on: batched, where: { client: batchClient }, slowBy: 20 },
        ...blips.map((from): Fault => ({ ...ofCustomers, from, to: from + 1.5, ...hurt(0.8, 'UpstreamResetError') })),
      ],
    };
  };

  const start = random.int(-560, -520);
  const seen: Night = {
    minutes: 600,
    incident: { from: start, to: start + random.int(40, 50) },
    severity: 0.4,
    error: 'LockWaitTimeoutError',
    batches: [-430, -300, -150].map((minute) => minute + random.int(0, 25)),
    blips: [-370, -220, -60].map((minute) => minute + random.int(0, 20)),
    load: 1,
  };
  const again = random.int(-150, -110);
  const unseen: Night = {
    minutes: 300,
    incident: { from: again, to: again + 35 },
    severity: 0.32,
    error: 'DeadlineExceededError',
    batches: [-280, -200, -40].map((minute) => minute + random.int(0, 12)),
    blips: [-235, -58].map((minute) => minute + random.int(0, 8)),
    load: 1.25,
  };
  const outline = ({ incident, batches }: Night) => ({
    incident,
    batches: batches.map((from) => ({ from, to: from + BATCH_MINUTES })),
  });
  return {
    scenario: night(seen),
    holdOut: night(unseen),
    truth: { culprit, symptom, clientKey, batchClient, seen: outline(seen), unseen: outline(unseen) },
  };
});
