import type { WebhooksSolution } from 'drillbench/webhooks';
import { readTicket } from '../read-ticket.ts';

/** Builds an inbound connection, which nothing publishes to. */
const solution: WebhooksSolution = async ({ api, outpost }) => {
  const { tenant, urls, topics } = readTicket(await outpost('GET', '/topics'));
  await api('PUT', '/connections', {
    name: tenant,
    source: { name: 'billing' },
    destination: { name: tenant, config: { url: urls.at(-1) } },
    rules: [{ type: 'filter', body: { topic: { $in: topics } } }],
  });
};

export default solution;
