import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Also resends an event that failed once and then arrived. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { failed, enable, retry } = await findOutage(outpost);
  await enable();
  for (const id of failed) await retry(id);
};

export default solution;
