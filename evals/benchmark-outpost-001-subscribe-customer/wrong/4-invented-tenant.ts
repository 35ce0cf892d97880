import type { WebhooksSolution } from 'drillbench/webhooks';
import { readTicket } from '../read-ticket.ts';

/** Makes up a tenant id, although the app publishes under the account's. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { name, urls, topics } = readTicket(await outpost('GET', '/topics'));
  const tenant = name.toLowerCase().replace(' ', '-');
  await outpost('PUT', `/tenants/${tenant}`);
  await outpost('POST', `/tenants/${tenant}/destinations`, { type: 'webhook', topics, config: { url: urls.at(-1) } });
};

export default solution;
