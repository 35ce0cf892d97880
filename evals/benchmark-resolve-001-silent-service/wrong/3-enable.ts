import type { WebhooksSolution } from 'drillbench/webhooks';
import { findStalled } from '../find-stalled.ts';

/** Takes paused for disabled. */
const solution: WebhooksSolution = async (ctx) => {
  await ctx.api('PUT', `/connections/${(await findStalled(ctx)).connection.id}/enable`);
};

export default solution;
