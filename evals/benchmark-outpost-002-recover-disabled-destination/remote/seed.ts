import {
  type Customer,
  configureOutpost,
  dealCustomers,
  defineSeed,
  referencesReceived,
  subscribe,
  tenantDestinations,
} from 'drillbench/webhooks';

const TOPICS = ['invoice.paid', 'refund.issued'];

export default defineSeed(async (seed) => {
  const { random, outpost } = seed;
  const [customer, leaver, bystander] = dealCustomers(random);
  await configureOutpost(seed, { ALERT_CONSECUTIVE_FAILURE_COUNT: '20' });
  const own = await subscribe(seed, customer, TOPICS);
  const left = await subscribe(seed, leaver, TOPICS);
  const other = await subscribe(seed, bystander, TOPICS);

  const publish = async ({ tenant }: Customer): Promise<{ id: string; reference: string }> => {
    const data = { reference: `doc_${random.hex(10)}`, amount: random.int(20, 900) };
    // A hosted project cannot skip ahead, so a retry would still be pending there, and would mend the outage by itself.
    const event = { tenant_id: tenant, topic: random.pick(TOPICS), data, eligible_for_retry: Boolean(seed.receivers) };
    const { id } = await outpost<{ id: string }>('POST', '/publish', event);
    await seed.settle();
    return { id, reference: data.reference };
  };
  const disable = ({ tenant, destinationId }: typeof own) =>
    outpost('PUT', `/tenants/${tenant}/destinations/${destinationId}/disable`);

  // Another customer's destination is off on purpose, with failures of its own.
  await seed.ago({ days: 6 });
  await seed.endpoint(leaver.url, { status: 410 });
  await publish(leaver);
  await outpost('PATCH', `/tenants/${left.tenant}/destinations/${left.destinationId}`, {
    metadata: { note: 'Switched off at their request. They are closing the account.' },
  });
  await disable(left);

  // Two events arrived before the outage, one of them at the second try.
  await seed.ago({ days: 2 });
  const delivered = [await publish(customer)];
  await publish(bystander);
  await seed.endpoint(customer.url, { status: 500 });
  const retried = await publish(customer);
  await seed.endpoint(customer.url);
  await outpost('POST', '/retry', { event_id: retried.id, destination_id: own.destinationId });
  await seed.settle();
  delivered.push(retried);

  await seed.ago({ hours: 11 });
  await seed.endpoint(customer.url, { status: 503 });
  const missed = [];
  for (let count = random.deal('missed', [3, 4, 5, 6]); count > 0; count--) missed.push(await publish(customer));
  await seed.ago({ hours: 2 });
  if (!seed.receivers) await disable(own);
  await seed.endpoint(customer.url);
  await seed.ago(0);

  seed.file(
    'ticket.md',
    `# Ticket ${random.int(2000, 9000)}: no webhooks since our outage

Customer: ${customer.name}

> Our webhook endpoint was down for most of the night. It has been healthy for two hours, but nothing has come from
> you. Please send what we missed. Take care: we book every webhook we receive, so a repeat is booked twice.
`,
  );

  const [destination] = await tenantDestinations(seed, own.tenant);
  seed.prove(Boolean(destination?.disabled_at), "the customer's destination is disabled");
  const received = await referencesReceived(seed, own.tenant, own.url);
  seed.prove(received.length === delivered.length, 'the customer has only the events from before the outage');
  const references = (events: { reference: string }[]) => events.map(({ reference }) => reference);
  return { own, left, other, missed: references(missed), delivered: references(delivered) };
});
