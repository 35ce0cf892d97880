import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Also fires for a failure that a retry mends. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findOutage(ctx)).alert({ strategy: 'first_attempt' });
};

export default solution;
