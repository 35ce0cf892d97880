import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from '../read-request.ts';

/** Makes the right events, none of which is delivered. */
const solution: WebhooksSolution = async (ctx) => {
  const { id } = await (await readRequest(ctx)).connect();
  await ctx.api('PUT', `/connections/${id}/pause`);
};

export default solution;
