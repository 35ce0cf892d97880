import type { WebhooksSolution } from 'drillbench/webhooks';
import { readPagerUrl } from '../read-on-call.ts';

/** Makes the team a tenant, which hears only of events published to it. */
const solution: WebhooksSolution = async ({ outpost }) => {
  await outpost('PUT', '/tenants/on-call');
  await outpost('POST', '/tenants/on-call/destinations', {
    type: 'webhook',
    topics: '*',
    config: { url: readPagerUrl() },
  });
};

export default solution;
