import { readFileSync } from 'node:fs';
import type { Connection, GatewayEvent, WebhooksKit } from 'drillbench/webhooks';

/** The connection to the ticket's service, and the events that it holds. */
export async function findStalled({ api, list }: WebhooksKit) {
  const ticket = readFileSync('ticket.md', 'utf8');
  const connections = await list<Connection>('/connections');
  const connection = connections.find(({ destination }) => ticket.includes(`the ${destination.name} team`));
  if (!connection) throw new Error("no connection leads to the ticket's service");
  const held = await list<GatewayEvent>(`/events?webhook_id=${connection.id}&status=HOLD`);
  return { connection, held, unpause: () => api('PUT', `/connections/${connection.id}/unpause`) };
}
