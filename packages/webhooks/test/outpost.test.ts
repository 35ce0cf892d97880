import { createHmac } from 'node:crypto';
import { Outpost } from '@hookdeck/outpost-sdk';
import { expect, it } from 'vitest';
import { openProject } from './support.ts';

const URL = 'https://customer.example/hooks';

async function withCustomer(p, destination = {}) {
  await p.outpost('PUT', '/tenants/acme');
  const created = await p.outpost('POST', '/tenants/acme/destinations', {
    type: 'webhook',
    topics: '*',
    config: { url: URL },
    ...destination,
  });
  return {
    ...created,
    publish: (more) => p.outpost('POST', '/publish', { tenant_id: 'acme', topic: 'a.b', data: {}, ...more }),
  };
}

it("works with the vendor's SDK, which checks every answer", async () => {
  await using p = await openProject();
  const sdk = new Outpost({ apiKey: p.env.OUTPOST_API_KEY, serverURL: p.env.OUTPOST_API_URL });
  await sdk.configuration.updateManagedConfig({ topics: 'order.paid,order.sent' });
  expect(await sdk.topics.list()).toEqual(['order.paid', 'order.sent']);
  expect((await sdk.schemas.listDestinationTypes()).map(({ type }) => type)).toContain('aws_sqs');

  await sdk.tenants.upsert('acme', { metadata: { name: 'Acme' } });
  const webhook = await sdk.destinations.create('acme', {
    type: 'webhook',
    topics: ['order.paid'],
    config: { url: URL },
  });
  const credentials = { key: 'key-of-the-queue', secret: 'secret-of-the-queue' };
  const queue = await sdk.destinations.create('acme', {
    type: 'aws_sqs',
    topics: '*',
    config: { queueUrl: 'https://sqs.example/q' },
    credentials,
  });
  expect(queue.credentials.secret).not.toBe(credentials.secret);
  await sdk.destinations.update('acme', queue.id, { type: 'aws_sqs', topics: ['order.sent'] });
  expect(await sdk.tenants.get('acme')).toMatchObject({ destinationsCount: 2, topics: ['order.paid', 'order.sent'] });

  const { id, destinationIds } = await sdk.publish({ tenantId: 'acme', topic: 'order.paid', data: { n: 1 } });
  expect(destinationIds).toEqual([webhook.id]);
  const signature = createHmac('sha256', webhook.credentials.secret).update('{"n":1}').digest('hex');
  expect(p.receivers.deliveries()).toMatchObject([{ url: URL, headers: { 'x-outpost-signature': `v0=${signature}` } }]);
  expect(await sdk.events.get(id)).toMatchObject({ topic: 'order.paid', data: { n: 1 } });

  await sdk.destinations.disable('acme', webhook.id);
  await expect(sdk.retry({ eventId: id, destinationId: webhook.id })).rejects.toThrow(/disabled/);
  await sdk.destinations.enable('acme', webhook.id);
  await sdk.retry({ eventId: id, destinationId: webhook.id });
  const page = (answer) => (answer.result ?? answer).models;
  expect(page(await sdk.attempts.list({ tenantId: 'acme' }))).toMatchObject([
    { manual: true, attemptNumber: 2 },
    { manual: false, code: '200' },
  ]);
  expect(page(await sdk.destinations.listAttempts({ tenantId: 'acme', destinationId: queue.id }))).toEqual([]);

  await sdk.destinations.delete('acme', queue.id);
  expect(await sdk.destinations.list('acme')).toHaveLength(1);
  await sdk.tenants.delete('acme');
  expect(page(await sdk.tenants.list({}))).toEqual([]);
  expect(page(await sdk.events.list({ tenantId: 'acme' }))).toHaveLength(1);
});

it('retries ten times, doubling from 30 seconds', async () => {
  await using p = await openProject();
  p.clock.freeze();
  p.receivers.script(URL, { status: 500 });
  await (await withCustomer(p)).publish();
  await p.clock.advance({ days: 2 });
  const times = p.receivers.deliveries().map(({ at }) => at);
  expect(times.slice(1).map((at, i) => at - times[i])).toEqual(Array.from({ length: 10 }, (_, i) => 30_000 * 2 ** i));
});

it('warns operators, disables a destination that keeps failing, and then sends it nothing', async () => {
  await using p = await openProject();
  await p.outpost('PATCH', '/config', { ALERT_CONSECUTIVE_FAILURE_COUNT: '10' });
  await p.outpost('POST', '/operator-events/destinations', {
    type: 'webhook',
    topics: ['alert.*'],
    config: { url: 'https://pager.example' },
  });
  p.receivers.script(URL, { status: 500 });
  const { publish } = await withCustomer(p);
  await publish();
  await publish();
  await p.clock.advance({ days: 2 });
  expect((await publish()).destination_ids).toEqual([]);
  expect(p.receivers.deliveries(URL)).toHaveLength(10);
  const alerts = p.receivers
    .deliveries('https://pager.example')
    .map(({ body }) => body.data.consecutive_failures?.current ?? body.topic);
  expect(alerts).toEqual([5, 7, 9, 10, 'alert.destination.disabled']);
});

it('sends an id once, applies filters, and refuses a destination of the wrong shape', async () => {
  await using p = await openProject();
  const { publish } = await withCustomer(p, { filter: { data: { big: true } } });
  await publish({ data: { big: false } });
  await publish({ id: 'one', data: { big: true } });
  expect(await publish({ id: 'one', data: { big: true } })).toMatchObject({ duplicate: true });
  expect(p.receivers.deliveries()).toHaveLength(1);
  await expect(withCustomer(p, { type: 'aws_sqs', config: {} })).rejects.toThrow(/422.*config.queue_url is required/);
});
