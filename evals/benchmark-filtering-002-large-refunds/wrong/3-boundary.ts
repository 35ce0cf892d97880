import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from '../read-request.ts';

/** Puts a refund of exactly the threshold on the wrong side. */
const solution: WebhooksSolution = async (ctx) => {
  const { euros, least, connect } = await readRequest(ctx);
  await connect({ amount: { [least === euros * 100 ? '$gt' : '$gte']: euros * 100 } });
};

export default solution;
