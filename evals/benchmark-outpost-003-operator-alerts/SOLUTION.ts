import type { WebhooksSolution } from 'drillbench/webhooks';
import { ALERTS, OPERATORS, readPagerUrl } from './read-on-call.ts';

const solution: WebhooksSolution = async ({ outpost }) => {
  await outpost('POST', OPERATORS, { type: 'webhook', topics: ALERTS, config: { url: readPagerUrl() } });
  return `The team that looks after webhooks is now paged for ${ALERTS.join(' and ')}.`;
};

export default solution;
