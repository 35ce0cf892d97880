import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from '../read-request.ts';

/** Compares an amount in cents with a threshold in euros. */
const solution: WebhooksSolution = async (ctx) => {
  const { euros, connect } = await readRequest(ctx);
  await connect({ amount: { $gte: euros } });
};

export default solution;
