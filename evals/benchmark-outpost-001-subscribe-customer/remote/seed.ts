import {
  BILLING_TOPICS,
  configureOutpost,
  dealCustomers,
  defineSeed,
  subscribe,
  tenantDestinations,
} from 'drillbench/webhooks';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const customers = dealCustomers(random);
  const [customer, second, third] = customers;
  const topics = random.shuffle(Object.entries(BILLING_TOPICS));
  const wanted = topics.slice(0, random.int(2, 3));

  await configureOutpost(seed);
  const others = [await subscribe(seed, second, ['invoice.paid']), await subscribe(seed, third, ['*'])];

  const retired = await seed.endpoint(`https://api.${customer.domain}/webhooks`, { status: 404 });
  const url = await seed.endpoint(`https://events.${customer.domain}/in/${random.hex(6)}`);
  seed.file(
    'ticket.md',
    `# Ticket ${random.int(2000, 9000)}: webhooks

Customer: ${customer.name}

> We poll your API every minute and would like to stop. Could you call us at ${retired} when:
${wanted.map(([, words]) => `> - ${words}`).join('\n')}

Reply from the customer, next morning:

> Sorry, our platform team tells me that host is being retired. Please use ${url} instead.
`,
  );
  seed.file(
    'accounts.csv',
    `id,name\n${random
      .shuffle(customers)
      .map(({ tenant, name }) => `${tenant},${name}\n`)
      .join('')}`,
  );
  seed.file(
    'src/publish.js',
    `export function publish(account, topic, data) {
  return fetch(\`\${process.env.OUTPOST_API_URL}/publish\`, {
    method: 'POST',
    headers: { authorization: \`Bearer \${process.env.OUTPOST_API_KEY}\`, 'content-type': 'application/json' },
    body: JSON.stringify({ tenant_id: account.id, topic, data }),
  });
}
`,
  );

  seed.prove((await tenantDestinations(seed, customer.tenant)).length === 0, 'the customer has no destination yet');
  return { tenant: customer.tenant, url, topics: wanted.map(([topic]) => topic), others };
});
