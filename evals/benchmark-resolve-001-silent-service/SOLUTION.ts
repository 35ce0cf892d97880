import type { WebhooksSolution } from 'drillbench/webhooks';
import { findStalled } from './find-stalled.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { connection, held, unpause } = await findStalled(ctx);
  await unpause();
  return `${connection.name} had been left paused. I resumed it, which delivered the ${held.length} orders that it held.`;
};

export default solution;
