import { createHash } from 'node:crypto';
import type PQueue from 'p-queue';
import type { CliSessions } from './gateway/cli-sessions.ts';
import { MAX_PROJECT_BYTES, ROW_BYTES } from './limits.ts';
import type { Job, Store } from './model/store.ts';
import type { VirtualClock } from './virtual-clock.ts';

/** One running project: its contents, and the live things that are not stored with them. */
export interface Hub {
  origin: string;
  keys: { api: string; outpost: string };
  store: Store;
  clock: VirtualClock<Job>;
  sessions: CliSessions;
  /** Rules run for one request at a time, which keeps events in order and gives a project one transformation thread. */
  turns: PQueue;
  usedBytes: number;
}

export function isFull(hub: Hub): boolean {
  return hub.usedBytes > MAX_PROJECT_BYTES;
}

export function timestamp(hub: Hub): string {
  return new Date(hub.clock.now()).toISOString();
}

/** The id of a new row. Ids repeat for one eval and seed, so that paired trials see the same project. */
export function newId(hub: Hub, prefix: string): string {
  hub.usedBytes += ROW_BYTES;
  const hash = createHash('sha256')
    .update(`${hub.store.idSalt}/${hub.store.idCount++}`)
    .digest('base64url');
  return `${prefix}_${hash.replace(/[_-]/g, '').slice(0, 14)}`;
}

export function newStamps(
  hub: Hub,
  prefix: string,
): { id: string; team_id: string; created_at: string; updated_at: string } {
  const now = timestamp(hub);
  return { id: newId(hub, prefix), team_id: hub.store.teamId, created_at: now, updated_at: now };
}

export function insert<Row extends { id: string }>(table: Map<string, Row>, row: NoInfer<Row>): Row {
  table.set(row.id, row);
  return row;
}

export function update<Row extends { updated_at: string }>(hub: Hub, row: Row, changes: NoInfer<Partial<Row>>): Row {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return Object.assign(row, Object.fromEntries(given), { updated_at: timestamp(hub) });
}

export function rowsOf<Row>(table: Map<string, Row>, keep: (row: Row) => boolean = () => true): Row[] {
  return [...table.values()].filter(keep);
}

export function storePayload(hub: Hub, text: string): number {
  hub.usedBytes += text.length;
  return hub.store.payloads.push(text) - 1;
}

export function readPayload(hub: Hub, payload: number): string {
  return hub.store.payloads[payload] ?? '';
}
