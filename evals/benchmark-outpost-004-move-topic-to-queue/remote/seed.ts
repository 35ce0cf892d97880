import {
  BILLING_TOPICS,
  configureOutpost,
  dealCustomers,
  defineSeed,
  probeTopics,
  subscribe,
} from 'drillbench/webhooks';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const [customer, second, third] = dealCustomers(random);
  const all = Object.keys(BILLING_TOPICS);
  const moved = random.deal('topic', all);
  const rest = random.shuffle(all.filter((topic) => topic !== moved));
  const toEverything = random.deal('wildcard', [true, false]);
  const kept = toEverything ? rest : rest.slice(0, 2);

  await configureOutpost(seed);
  const other = await subscribe(seed, second, [moved]);
  const own = await subscribe(seed, customer, toEverything ? ['*'] : [moved, ...kept].sort());
  const others = [other, await subscribe(seed, third, ['*'])];

  const region = random.pick(['eu-west-1', 'us-east-2', 'ap-southeast-2']);
  const queueFor = (stage: string) => {
    const url = `https://sqs.${region}.amazonaws.com/${random.int(1e11, 1e12 - 1)}/billing-events-${stage}`;
    const credentials = { key: `AKIA${random.hex(16).toUpperCase()}`, secret: random.hex(40) };
    seed.receivers?.script(url, { credentials });
    return { url, text: `- Queue: ${url}\n- Access key: ${credentials.key}\n- Secret: ${credentials.secret}` };
  };
  const [staging, production] = [queueFor('staging'), queueFor('production')];
  seed.file(
    'notes/call.md',
    `# Call with ${customer.name}

Their endpoint falls behind at the end of each month, nearly all because of \`${moved}\`. They want that one in SQS
and off the endpoint. Everything else they get is fine as it is.

## What they tried it with last month

${staging.text}

## For going live

${production.text}
`,
  );

  await seed.ago({ hours: 5 });
  const arrived = await (await probeTopics(seed, own.tenant))(own.url);
  seed.prove(
    arrived.includes(moved) && arrived.length === kept.length + 1,
    'the webhook gets the moved topic and the kept ones',
  );
  return { own, moved, kept, queue: production.url, others };
});
