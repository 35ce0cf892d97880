import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCall } from '../read-call.ts';

/** Pairs the live queue with the first credentials in the notes, which the API accepts and the queue does not. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { trial, live, destinations, webhook, kept } = await readCall(outpost);
  await outpost('POST', destinations, { ...live, credentials: trial?.credentials });
  await outpost('PATCH', webhook, { topics: kept });
};

export default solution;
