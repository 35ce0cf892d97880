import type { Connection, WebhooksSolution } from 'drillbench/webhooks';
import { readCourier } from '../read-courier.ts';

/** Reshapes what accounts gets too. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, fields, install } = await readCourier(ctx);
  for (const each of await ctx.list<Connection>(`/connections?source_id=${connection.source.id}`))
    await install(fields(), each);
};

export default solution;
