import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Switches on a trigger whose pattern fits no connection. */
const solution: WebhooksSolution = async (ctx) => {
  await ctx.api('PUT', `/issue-triggers/${(await findOutage(ctx)).stale?.id}/enable`);
};

export default solution;
