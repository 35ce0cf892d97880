import type { Connection, WebhooksSolution } from 'drillbench/webhooks';
import { findFulfilment } from '../find-fulfilment.ts';

/** Filters reporting too. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, prefix, filter } = await findFulfilment(ctx);
  for (const each of await ctx.list<Connection>(`/connections?source_id=${connection.source.id}`)) {
    await filter({ $startsWith: prefix }, each);
  }
};

export default solution;
