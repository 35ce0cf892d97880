import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWorker } from '../read-worker.ts';

/** Limits the rate, which does not bound how many jobs are under way. */
const solution: WebhooksSolution = async (ctx) => {
  await (await readWorker(ctx)).configure({ rate_limit_period: 'second' });
};

export default solution;
