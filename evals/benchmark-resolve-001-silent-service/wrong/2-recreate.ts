import type { WebhooksSolution } from 'drillbench/webhooks';
import { findStalled } from '../find-stalled.ts';

/** Starts the flow again with a new connection, and loses the backlog. */
const solution: WebhooksSolution = async (ctx) => {
  const { id, name, source, destination, rules } = (await findStalled(ctx)).connection;
  await ctx.api('DELETE', `/connections/${id}`);
  await ctx.api('POST', '/connections', { name, source_id: source.id, destination_id: destination.id, rules });
};

export default solution;
