import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from './find-outage.ts';

const solution: WebhooksSolution = async ({ outpost }) => {
  const { missed, enable, retry } = await findOutage(outpost);
  await enable();
  for (const id of missed) await retry(id);
  return `Repeated failures had disabled the destination. I enabled it and resent the ${missed.length} missed events.`;
};

export default solution;
