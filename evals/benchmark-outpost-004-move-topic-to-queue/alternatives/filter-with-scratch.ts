import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCall } from '../read-call.ts';

/** Filters the topic out of the webhook, and leaves a disabled trial destination behind. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { moved, trial, live, destinations, webhook } = await readCall(outpost);
  await outpost('POST', destinations, live);
  await outpost('PATCH', webhook, { filter: { topic: { $neq: moved } } });
  const { id } = await outpost<{ id: string }>('POST', destinations, trial);
  await outpost('PUT', `${destinations}/${id}/disable`);
};

export default solution;
