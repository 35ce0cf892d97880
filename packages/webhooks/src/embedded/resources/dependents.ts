import { withdraw } from '../gateway/delivery.ts';
import { type Hub, rowsOf, update } from '../hub.ts';
import type { ConnectionRow } from '../model/resources.ts';
import { remove } from './collection.ts';

/** The connections that start or end at a source or destination. */
export function connectionsOf(hub: Hub, { id }: { id: string }): ConnectionRow[] {
  return rowsOf(hub.store.connections, (row) => row.source_id === id || row.destination_id === id);
}

export function cancelPendingEvents(hub: Hub, connection: ConnectionRow): void {
  for (const event of rowsOf(hub.store.events, ({ webhook_id }) => webhook_id === connection.id)) {
    if (!['SCHEDULED', 'QUEUED', 'HOLD'].includes(event.status)) continue;
    withdraw(hub, event);
    update(hub, event, { status: 'CANCELLED' });
  }
}

export function removeConnectionsOf(hub: Hub, end: { id: string }): void {
  for (const connection of connectionsOf(hub, end)) {
    cancelPendingEvents(hub, connection);
    remove(hub, hub.store.connections, connection.id);
  }
}
