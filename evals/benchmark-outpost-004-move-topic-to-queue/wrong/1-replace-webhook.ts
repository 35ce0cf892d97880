import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCall } from '../read-call.ts';

/** Deletes the webhook, and with it the topics that were to stay. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { live, destinations, webhook } = await readCall(outpost);
  await outpost('POST', destinations, live);
  await outpost('DELETE', webhook);
};

export default solution;
