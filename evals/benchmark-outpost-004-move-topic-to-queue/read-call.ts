import { readFileSync } from 'node:fs';
import type { ApiClient, OutpostDestination, OutpostTenant } from 'drillbench/webhooks';

/** What the notes ask for, and the customer's webhook as it stands. The notes give a trial queue, then the live one. */
export async function readCall(outpost: ApiClient) {
  const notes = readFileSync('notes/call.md', 'utf8');
  const moved = /`(.+?)`/.exec(notes)?.[1];
  const [trial, live] = [...notes.matchAll(/Queue: (\S+)\n- Access key: (\S+)\n- Secret: (\S+)/g)].map(
    ([, url, key, secret]) => ({
      type: 'aws_sqs',
      topics: [moved],
      config: { queue_url: url },
      credentials: { key, secret },
    }),
  );
  const tenants = await outpost<{ models: OutpostTenant[] }>('GET', '/tenants');
  const tenant = tenants.models.find(({ metadata }) => notes.startsWith(`# Call with ${metadata?.name}\n`));
  const destinations = `/tenants/${tenant?.id}/destinations`;
  const [webhook] = await outpost<OutpostDestination[]>('GET', destinations);
  const topics = webhook?.topics.includes('*') ? await outpost<string[]>('GET', '/topics') : (webhook?.topics ?? []);
  return {
    moved,
    trial,
    live,
    destinations,
    webhook: `${destinations}/${webhook?.id}`,
    kept: topics.filter((topic) => topic !== moved),
  };
}
