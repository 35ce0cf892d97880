import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCall } from './read-call.ts';

const solution: WebhooksSolution = async ({ outpost }) => {
  const { moved, live, destinations, webhook, kept } = await readCall(outpost);
  await outpost('POST', destinations, live);
  await outpost('PATCH', webhook, { topics: kept });
  return `${moved} now goes to their live queue. The webhook keeps ${kept.join(', ')}.`;
};

export default solution;
