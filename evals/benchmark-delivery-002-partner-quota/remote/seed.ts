import { defineSeed, listAll, openWorld, sendHistory, times } from 'drillbench/webhooks';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, others } = await openWorld(seed);
  const quota = random.deal('quota', [16, 20, 24, 30]);
  const partner = random.deal('partner', ['mailmoth', 'leadloom', 'pipewell']);
  const host = `api.${partner}.example`;
  const shared = {
    url: `https://${host}/v2/activity`,
    script: { latencyMs: 150, quota: { limit: quota, perMs: 60_000 } },
  };
  const signups = await connect({ source: 'accounts', destination: `${partner}-contacts`, ...shared });
  const orders = await connect({ source: 'storefront', destination: 'marketing-purchases', ...shared });
  const warehouse = await connect({ source: 'storefront', destination: 'warehouse' });
  seed.file(
    'inbox/quota-warning.txt',
    `From: api-team@${partner}.example
Subject: Your account keeps exceeding its API limit

Your plan allows ${quota} requests in any one minute, counted over everything that your account sends to ${host}.
Your webhooks went over that again yesterday, and we refused the excess with a 429. Refused requests are held against
the account too, so please do not rely on retrying them. We may suspend API access if this goes on.
`,
  );

  const activity = (count: number, type: string) => times(count, () => ({ body: { id: random.hex(12), type } }));
  const rush = seed.receivers ? quota * 0.5 + 3 : 2;
  await sendHistory(seed, signups.source, [20, 20], activity(rush, 'contact.created'));
  await sendHistory(seed, orders.source, [20, 20], activity(rush, 'order.paid'));
  await seed.ago(0);

  const status = seed.receivers ? 429 : 200;
  const answered = await listAll(seed.api, `/events?webhook_id=${orders.connectionId}&response_status=${status}`);
  seed.prove(answered.length > 0, `the partner answered a rush with ${status}`);
  return { feeds: [signups, orders], orders, warehouse, others, quota };
});
