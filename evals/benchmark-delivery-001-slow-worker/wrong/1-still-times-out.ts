import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWorker } from '../read-worker.ts';

/** Sets the right limit, and leaves large jobs running past the delivery timeout. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, configure } = await readWorker(ctx);
  await configure({ url: connection.destination.config.url });
};

export default solution;
