import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from './find-outage.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { service, channel, alert } = await findOutage(ctx);
  await alert();
  return `It was ${service}. ${channel} now hears when an event on any of its connections runs out of retries.`;
};

export default solution;
