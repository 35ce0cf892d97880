import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWorker } from '../read-worker.ts';

/** Replaces the connection, adds retries, and leaves the old destination behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, config } = await readWorker(ctx);
  await ctx.api('DELETE', `/connections/${connection.id}`);
  await ctx.api('POST', '/connections', {
    source_id: connection.source.id,
    destination: { name: 'worker-limited', config },
    rules: [{ type: 'retry', strategy: 'exponential', interval: 30_000, count: 5 }],
  });
};

export default solution;
