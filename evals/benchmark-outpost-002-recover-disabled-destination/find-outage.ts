import { readFileSync } from 'node:fs';
import type { ApiClient, OutpostAttempt, OutpostDestination, OutpostTenant } from 'drillbench/webhooks';

/** The destination of the ticket's customer, with the ids of the events that ever failed and that never arrived. */
export async function findOutage(outpost: ApiClient) {
  const ticket = readFileSync('ticket.md', 'utf8');
  const tenants = await outpost<{ models: OutpostTenant[] }>('GET', '/tenants');
  const tenant = tenants.models.find(({ metadata }) => ticket.includes(`Customer: ${metadata?.name}\n`))?.id;
  const [destination] = await outpost<OutpostDestination[]>('GET', `/tenants/${tenant}/destinations`);
  const path = `/tenants/${tenant}/destinations/${destination?.id}`;
  const { models } = await outpost<{ models: OutpostAttempt[] }>('GET', `${path}/attempts`);
  const eventsWith = (wanted: string) => [
    ...new Set(models.filter(({ status }) => status === wanted).map(({ event_id }) => event_id)),
  ];
  const failed = eventsWith('failed');
  return {
    tenant,
    failed,
    missed: failed.filter((id) => !eventsWith('success').includes(id)),
    enable: () => outpost('PUT', `${path}/enable`),
    retry: (id: string) => outpost('POST', '/retry', { event_id: id, destination_id: destination?.id }),
  };
}
