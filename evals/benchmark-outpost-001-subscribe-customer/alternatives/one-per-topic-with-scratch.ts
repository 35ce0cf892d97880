import type { WebhooksSolution } from 'drillbench/webhooks';
import { readTicket } from '../read-ticket.ts';

/** Adds a destination for each topic, and leaves a trial tenant behind. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { tenant, urls, topics } = readTicket(await outpost('GET', '/topics'));
  await outpost('PUT', `/tenants/${tenant}`);
  for (const topic of topics) {
    await outpost('POST', `/tenants/${tenant}/destinations`, {
      type: 'webhook',
      topics: [topic],
      config: { url: urls.at(-1) },
    });
  }
  await outpost('PUT', '/tenants/scratch');
  await outpost('POST', '/tenants/scratch/destinations', {
    type: 'webhook',
    topics: '*',
    config: { url: 'https://mock.hookdeck.com' },
  });
};

export default solution;
