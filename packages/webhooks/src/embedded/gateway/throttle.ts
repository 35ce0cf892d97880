import { type Hub, insert } from '../hub.ts';
import type { Message } from '../model/history.ts';
import type { Destination, RateLimit } from '../model/resources.ts';
import { requestData } from '../payloads.ts';
import { requestSteps, valuesAt } from './field-path.ts';

const PERIOD_MS = { second: 1000, minute: 60_000, hour: 3_600_000, concurrent: 0 };

/** The delivery group that a request falls in, if the destination has groups. */
export function groupOf(hub: Hub, destination: Destination, message: Message): string | null {
  const key = destination.config.delivery_groups?.key;
  if (!key) return null;
  const [value = ''] = valuesAt(requestData(hub, message), requestSteps(key));
  return (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 255);
}

function gate(hub: Hub, destinationId: string, group: string | null): { inFlight: number; lastStartAt: number } {
  const id = group === null ? destinationId : `${destinationId}/${group}`;
  return hub.store.gates.get(id) ?? insert(hub.store.gates, { id, inFlight: 0, lastStartAt: 0 });
}

/** A limit per period spaces deliveries evenly, with no burst. */
export function spacingMs({ rate_limit, rate_limit_period }: RateLimit): number {
  return rate_limit ? Math.ceil(PERIOD_MS[rate_limit_period ?? 'second'] / rate_limit) : 0;
}

/** How long until a destination, or one group of it, may start a delivery. Infinity means until one ends. */
export function waitMs(hub: Hub, { id, config }: Destination, group: string | null): number {
  const groups = config.delivery_groups;
  const override = Object.entries(groups?.overrides ?? {}).find(([value]) => value === group)?.[1];
  const limit = group === null ? config : { ...groups, ...override };
  const { inFlight, lastStartAt } = gate(hub, id, group);
  if (limit.rate_limit && limit.rate_limit_period === 'concurrent') return inFlight < limit.rate_limit ? 0 : Infinity;
  return Math.max(0, lastStartAt + spacingMs(limit) - hub.clock.now());
}

export function countFlight(hub: Hub, destinationId: string, group: string | null, change: 1 | -1): void {
  for (const each of new Set([null, group])) {
    const counted = gate(hub, destinationId, each);
    counted.inFlight += change;
    if (change === 1) counted.lastStartAt = hub.clock.now();
  }
}
