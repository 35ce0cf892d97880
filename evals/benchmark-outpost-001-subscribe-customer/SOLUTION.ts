import type { WebhooksSolution } from 'drillbench/webhooks';
import { readTicket } from './read-ticket.ts';

const solution: WebhooksSolution = async ({ outpost }) => {
  const { name, tenant, urls, topics } = readTicket(await outpost('GET', '/topics'));
  await outpost('PUT', `/tenants/${tenant}`, { metadata: { name } });
  await outpost('POST', `/tenants/${tenant}/destinations`, { type: 'webhook', topics, config: { url: urls.at(-1) } });
  return `${name} is now the tenant ${tenant}, and gets ${topics.join(' and ')} at ${urls.at(-1)}.`;
};

export default solution;
