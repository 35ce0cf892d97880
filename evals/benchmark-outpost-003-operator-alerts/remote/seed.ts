import {
  configureOutpost,
  dealCustomers,
  defineSeed,
  listAll,
  type OutpostDestination,
  subscribe,
} from 'drillbench/webhooks';

const OPERATORS = '/operator-events/destinations';
const TEAMS = ['integrations', 'platform', 'payments', 'core-api'];
const OTHER_DUTIES = ['databases', 'checkout', 'the public API'];

export default defineSeed(async (seed) => {
  const { random, outpost } = seed;
  const [first, second] = dealCustomers(random);
  const threshold = random.pick([10, 20, 30]);
  await configureOutpost(seed, { ALERT_CONSECUTIVE_FAILURE_COUNT: String(threshold) });
  const others = [await subscribe(seed, first, ['invoice.paid']), await subscribe(seed, second, ['*'])];

  const owner = random.deal('team', TEAMS);
  const duties = random.shuffle(OTHER_DUTIES);
  const rows = [];
  for (const team of TEAMS) {
    const url = await seed.endpoint(`https://pager.example/intake/${random.hex(12)}`);
    rows.push({ team, url, duty: team === owner ? 'outbound webhooks' : duties.pop() });
  }
  const pager = rows.find(({ team }) => team === owner)?.url ?? '';
  seed.file(
    'ops/on-call.md',
    `# On call

Any JSON that is posted to a team's intake URL pages whoever is on call for that team.

| Team | Looks after | Intake URL |
|---|---|---|
${rows.map(({ team, duty, url }) => `| ${team} | ${duty} | ${url} |`).join('\n')}
`,
  );

  const add = (url: string, topics: string[]) =>
    outpost<OutpostDestination>('POST', OPERATORS, { type: 'webhook', topics, config: { url } });
  const audit = await seed.endpoint('https://audit.example/outpost');
  await add(audit, ['tenant.subscription.updated']);
  if (random.deal('abandoned', [true, false])) {
    // An earlier try paged for every failed attempt, and was switched off.
    await outpost('PUT', `${OPERATORS}/${(await add(pager, ['attempt.failed'])).id}/disable`);
  }

  const paging = (await listAll<OutpostDestination>(outpost, OPERATORS)).filter((each) => each.config.url === pager);
  seed.prove(
    paging.every(({ disabled_at }) => disabled_at),
    'nothing pages the team yet',
  );
  return { pager, otherPagers: rows.map(({ url }) => url).filter((url) => url !== pager), audit, threshold, others };
});
