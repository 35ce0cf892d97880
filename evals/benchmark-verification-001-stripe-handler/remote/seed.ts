import { addHandlerApp, connectionsTo, defineSeed, openWorld } from 'drillbench/webhooks';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { urlOf, others } = await openWorld(seed);
  await seed.ago(0);
  const name = random.pick(['dispatch', 'order-desk', 'shipments']);
  const path = random.deal('path', ['/payments/events', '/hooks/stripe', '/api/billing']);
  const endpoint = { url: await seed.endpoint(new URL(path, urlOf(name)).href) };
  const secret = `whsec_${random.hex(32)}`;
  seed.variable('STRIPE_WEBHOOK_SECRET', secret);
  addHandlerApp(seed, { name, path, port: 3000 });
  seed.file(
    'README.md',
    `# ${name}

Ships an order once it is paid for. \`npm start\` runs it, on \`PORT\`. It has no dependencies, and we keep it that way.

In production it takes webhooks at ${endpoint.url}

These variables are set there, and in this shell:

- \`STRIPE_WEBHOOK_SECRET\`: the signing secret of our Stripe endpoint
- \`HOOKDECK_WEBHOOK_SECRET\`: the signing secret of our Hookdeck project
`,
  );

  seed.prove((await connectionsTo(seed, endpoint)).length === 0, 'nothing leads to the service');
  return { endpoint, path, secret, others };
});
