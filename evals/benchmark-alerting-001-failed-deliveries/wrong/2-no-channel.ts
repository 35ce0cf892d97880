import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Opens issues, and tells nobody. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findOutage(ctx)).alert({}, {});
};

export default solution;
