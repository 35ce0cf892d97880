import { readFileSync } from 'node:fs';
import type { GatewayEvent, Source, WebhooksKit } from 'drillbench/webhooks';

/** The events that failed in the outage, less those of the channel that was typed in by hand. */
export async function findOwed({ list }: WebhooksKit): Promise<GatewayEvent[]> {
  const name = /missed (\S+) bookings by hand/.exec(readFileSync('handover.md', 'utf8'))?.[1];
  const [typedIn] = await list<Source>(`/sources?name=${name}`);
  const failed = await list<GatewayEvent>('/events?status=FAILED&response_status=503');
  return failed.filter(({ source_id }) => source_id !== typedIn?.id);
}
