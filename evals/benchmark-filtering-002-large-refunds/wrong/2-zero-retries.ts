import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from '../read-request.ts';

/** Has a retry rule that never retries. */
const solution: WebhooksSolution = async (ctx) => {
  await (await readRequest(ctx)).connect({ retry: { count: 0 } });
};

export default solution;
