import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from '../read-request.ts';

/** Copies bookkeeping's retries, which end before a deployment does. */
const solution: WebhooksSolution = async (ctx) => {
  await (await readRequest(ctx)).connect({ retry: { count: 3 } });
};

export default solution;
