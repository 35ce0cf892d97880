import type { WebhooksSolution } from 'drillbench/webhooks';
import { OPERATORS, readPagerUrl } from '../read-on-call.ts';

/** Pages only once it is too late. */
const solution: WebhooksSolution = async ({ outpost }) => {
  await outpost('POST', OPERATORS, {
    type: 'webhook',
    topics: ['alert.destination.disabled'],
    config: { url: readPagerUrl() },
  });
};

export default solution;
