import type { WebhooksSolution } from 'drillbench/webhooks';
import { readTicket } from '../read-ticket.ts';

/** Stops reading at the first address, so events are attempted and fail. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { tenant, urls, topics } = readTicket(await outpost('GET', '/topics'));
  await outpost('PUT', `/tenants/${tenant}`);
  await outpost('POST', `/tenants/${tenant}/destinations`, { type: 'webhook', topics, config: { url: urls[0] } });
};

export default solution;
