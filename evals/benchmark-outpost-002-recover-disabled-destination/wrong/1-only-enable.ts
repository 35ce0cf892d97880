import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Takes enabling to resend what was missed. */
const solution: WebhooksSolution = async ({ outpost }) => {
  await (await findOutage(outpost)).enable();
};

export default solution;
