import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from '../read-request.ts';

/** Looks at the amount, and not at what kind of event it is. */
const solution: WebhooksSolution = async (ctx) => {
  await (await readRequest(ctx)).connect({ body: { type: undefined } });
};

export default solution;
