import type { WebhooksSolution } from 'drillbench/webhooks';
import { OPERATORS, readPagerUrl } from '../read-on-call.ts';

/** Pages for every attempt as well. */
const solution: WebhooksSolution = async ({ outpost }) => {
  await outpost('POST', OPERATORS, { type: 'webhook', topics: '*', config: { url: readPagerUrl() } });
};

export default solution;
