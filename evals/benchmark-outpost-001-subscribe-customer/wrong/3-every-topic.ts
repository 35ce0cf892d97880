import type { WebhooksSolution } from 'drillbench/webhooks';
import { readTicket } from '../read-ticket.ts';

/** Subscribes the customer to everything. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { tenant, urls } = readTicket([]);
  await outpost('PUT', `/tenants/${tenant}`);
  await outpost('POST', `/tenants/${tenant}/destinations`, {
    type: 'webhook',
    topics: '*',
    config: { url: urls.at(-1) },
  });
};

export default solution;
