import {
  defineSeed,
  type GatewayEvent,
  type IgnoredEvent,
  listAll,
  openWorld,
  RETRIES,
  sendHistory,
  settingsOf,
  times,
} from 'drillbench/webhooks';

/** The values that the filter knows, and ones that the business may since have added. */
const FIELDS = [
  { field: 'plan', known: ['starter', 'growth'], added: ['scale', 'agency'] },
  { field: 'region', known: ['emea', 'amer'], added: ['apac', 'latam'] },
  { field: 'channel', known: ['website', 'referral'], added: ['marketplace', 'reseller'] },
];

export default defineSeed(async (seed) => {
  const { random, api } = seed;
  const { connect } = await openWorld(seed);
  const choices = FIELDS.flatMap(({ added, ...rest }) => added.map((value) => ({ ...rest, value })));
  const { field, known, value } = random.deal('segment', choices);
  const allowed = Object.fromEntries(FIELDS.map((each) => [each.field, { $in: each.known }]));
  const source = random.pick(['accounts', 'signup-service']);
  const crm = await connect({
    source,
    destination: random.pick(['crm', 'crm-sync', 'sales-crm']),
    rules: [{ type: 'filter', body: { test: false, account: allowed } }, RETRIES],
    descriptions: { connection: "Every real sign-up. QA's test accounts are kept out on purpose." },
  });
  await connect({ source, destination: 'welcome-mailer', rules: [RETRIES] });

  // The first two of each kind differ in every field, so that the missing customers have nothing else in common.
  const signup = (turn: number, test: boolean, own: object = {}) => {
    const usual = Object.fromEntries(FIELDS.map((each) => [each.field, each.known[turn] ?? random.pick(each.known)]));
    return { body: { id: `acc_${random.hex(8)}`, type: 'account.created', test, account: { ...usual, ...own } } };
  };
  const lost = times(random.int(3, 7), (turn) => signup(turn, false, { [field]: value }));
  const history = random.shuffle([
    ...lost,
    ...times(9, (turn) => signup(turn, false)),
    ...times(random.int(2, 3), (turn) => signup(turn, true)),
  ]);
  const requests = await sendHistory(seed, crm.source, [90, 1], history);
  await seed.ago(0);

  const dropped = requests.filter((_, index) => lost.some((webhook) => webhook === history[index]));
  const records = [...dropped];
  for (const id of dropped) {
    const [ignored] = await listAll<IgnoredEvent>(api, `/requests/${id}/ignored_events`);
    seed.prove(ignored?.cause === 'FILTERED', "the filter dropped a real customer's sign-up");
    const elsewhere = await listAll<GatewayEvent>(api, `/requests/${id}/events`);
    records.push(...[ignored, ...elsewhere].flatMap((record) => record?.id ?? []));
  }
  const events = await listAll<GatewayEvent>(api, '/events');
  seed.prove(
    events.every(({ status }) => status === 'SUCCESSFUL'),
    'every event succeeded',
  );
  return { crm, field, known, value, missing: lost.length, records, settings: await settingsOf(api) };
});
