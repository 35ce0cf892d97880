import type { OutpostEvent, WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Publishes the missed events afresh, and leaves a trial tenant behind. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { tenant, missed, enable } = await findOutage(outpost);
  await enable();
  for (const id of missed) {
    const { topic, data } = await outpost<OutpostEvent>('GET', `/events/${id}`);
    await outpost('POST', '/publish', { tenant_id: tenant, topic, data });
  }
  await outpost('PUT', '/tenants/scratch');
};

export default solution;
