import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOwed } from '../find-owed.ts';

/** Replays whole requests, so each guest gets a second email. */
const solution: WebhooksSolution = async (ctx) => {
  for (const { request_id } of await findOwed(ctx)) await ctx.api('POST', `/requests/${request_id}/replay`);
};

export default solution;
