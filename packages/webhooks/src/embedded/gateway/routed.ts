import type { Hub } from '../hub.ts';

/** What has become of each request on each connection, so that a bulk retry need not search the history for every row. */
interface Routed {
  served: Set<string>;
  /** The id of the ignored event. */
  ignored: Map<string, string>;
}

const indexes = new WeakMap<Hub['store'], Routed>();

export const routeKey = (row: { request_id: string; webhook_id: string }): string =>
  `${row.request_id} ${row.webhook_id}`;

/** It is built from the tables on first use, so a restored project has it too. Whatever adds a row must then add it here. */
export function routedIn({ store }: Hub): Routed {
  const routed = indexes.get(store) ?? {
    served: new Set([...store.events.values()].map(routeKey)),
    ignored: new Map([...store.ignoredEvents.values()].map((row) => [routeKey(row), row.id])),
  };
  indexes.set(store, routed);
  return routed;
}
