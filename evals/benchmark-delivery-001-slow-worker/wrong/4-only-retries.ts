import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWorker } from '../read-worker.ts';

/** Keeps overloading the worker, and tries again until each job fits. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, configure } = await readWorker(ctx);
  await configure({ rate_limit: null });
  await ctx.api('PUT', `/connections/${connection.id}`, {
    rules: [{ type: 'retry', strategy: 'linear', interval: 30_000, count: 20 }],
  });
};

export default solution;
