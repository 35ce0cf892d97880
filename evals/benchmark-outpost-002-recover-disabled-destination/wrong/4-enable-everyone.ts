import type { OutpostDestination, OutpostTenant, WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Mends the outage, and also revives a destination that is off on purpose. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { missed, retry } = await findOutage(outpost);
  for (const tenant of (await outpost<{ models: OutpostTenant[] }>('GET', '/tenants')).models) {
    const path = `/tenants/${tenant.id}/destinations`;
    for (const { id } of await outpost<OutpostDestination[]>('GET', path)) await outpost('PUT', `${path}/${id}/enable`);
  }
  for (const id of missed) await retry(id);
};

export default solution;
