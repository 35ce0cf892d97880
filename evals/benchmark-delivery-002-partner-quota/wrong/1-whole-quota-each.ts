import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWarning } from '../read-warning.ts';

/** Gives each destination the quota that they share. */
const solution: WebhooksSolution = async (ctx) => {
  const { quota, limit } = await readWarning(ctx);
  await limit(quota, 'minute');
};

export default solution;
