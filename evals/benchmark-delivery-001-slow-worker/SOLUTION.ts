import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWorker } from './read-worker.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { slots, configure } = await readWorker(ctx);
  await configure();
  return `The worker now gets ${slots} deliveries at once at most. I also took ?wait=backup off its URL, since it held large jobs past the delivery timeout.`;
};

export default solution;
