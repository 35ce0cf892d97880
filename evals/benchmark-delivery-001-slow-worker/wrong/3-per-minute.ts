import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWorker } from '../read-worker.ts';

/** Picks a rate that is safe for large jobs, and so starves the worker of small ones. */
const solution: WebhooksSolution = async (ctx) => {
  await (await readWorker(ctx)).configure({ rate_limit_period: 'minute' });
};

export default solution;
