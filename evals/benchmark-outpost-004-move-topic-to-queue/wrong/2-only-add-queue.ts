import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCall } from '../read-call.ts';

/** Leaves the topic on the endpoint too. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { live, destinations } = await readCall(outpost);
  await outpost('POST', destinations, live);
};

export default solution;
