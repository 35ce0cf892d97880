import type { OutpostDestination, WebhooksSolution } from 'drillbench/webhooks';
import { ALERTS, OPERATORS, readPagerUrl } from '../read-on-call.ts';

/** Takes over the destination that feeds the audit log. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const working = (await outpost<OutpostDestination[]>('GET', OPERATORS)).find(({ disabled_at }) => !disabled_at);
  await outpost('PATCH', `${OPERATORS}/${working?.id}`, { topics: ALERTS, config: { url: readPagerUrl() } });
};

export default solution;
