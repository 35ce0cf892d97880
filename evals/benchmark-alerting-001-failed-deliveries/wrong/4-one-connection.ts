import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Covers only the connection that failed last time. */
const solution: WebhooksSolution = async (ctx) => {
  const { failure, alert } = await findOutage(ctx);
  await alert({ connections: [failure?.webhook_id] });
};

export default solution;
