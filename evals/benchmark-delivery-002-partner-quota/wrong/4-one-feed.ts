import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWarning } from '../read-warning.ts';

/** Misses that a second destination calls the same API. */
const solution: WebhooksSolution = async (ctx) => {
  const { quota, feeds, limit } = await readWarning(ctx);
  await limit(quota - 2, 'minute', feeds.slice(0, 1));
};

export default solution;
