import { type Hub, insert, isFull, newId, newStamps, readPayload, timestamp, update } from '../hub.ts';
import { DELIVERY_TIMEOUT_MS } from '../limits.ts';
import type { EventRow, Trigger } from '../model/history.ts';
import type { Outcome } from '../model/receiver.ts';
import type { Destination } from '../model/resources.ts';
import type { Flight, Ticket } from '../model/store.ts';
import { requestData } from '../payloads.ts';
import { failure, logDelivery, type Outbound, receive, succeeded } from '../receivers.ts';
import { reportBacklog, reportFailure } from './issues.ts';
import { outboundOf } from './outbound.ts';
import { retryDelayMs } from './retry-policy.ts';
import { countFlight, groupOf, spacingMs, waitMs } from './throttle.ts';

/** Drops an event's scheduled attempt and its place in the queue. A delivery under way still ends. */
export function withdraw(hub: Hub, event: EventRow): void {
  if (event.next_attempt_at) hub.clock.cancel((job) => job.kind === 'enqueue' && job.eventId === event.id);
  event.next_attempt_at = null;
  const queue = hub.store.queues.get(event.destination_id);
  if (queue) queue.tickets = queue.tickets.filter((ticket) => ticket.eventId !== event.id);
}

export function enqueueLater(hub: Hub, event: EventRow, trigger: Trigger, delayMs: number): void {
  update(hub, event, { status: 'SCHEDULED', next_attempt_at: new Date(hub.clock.now() + delayMs).toISOString() });
  hub.clock.schedule(delayMs, { kind: 'enqueue', eventId: event.id, trigger }, { busy: false });
}

export function enqueue(hub: Hub, event: EventRow, trigger: Trigger, bulkId: string | null = null): void {
  const destination = hub.store.destinations.get(event.destination_id);
  const connection = hub.store.connections.get(event.webhook_id);
  const open = destination && connection && !connection.disabled_at;
  const status = open ? (connection.paused_at ? 'HOLD' : 'QUEUED') : 'CANCELLED';
  update(hub, event, { status, next_attempt_at: null });
  if (!destination || status !== 'QUEUED') return;
  const queue = hub.store.queues.get(destination.id) ?? insert(hub.store.queues, { id: destination.id, tickets: [] });
  const group = groupOf(hub, destination, event.message);
  queue.tickets.push({ eventId: event.id, trigger, bulkId, group, queuedAt: hub.clock.now() });
  dispatch(hub, destination.id);
}

/** Starts every queued delivery that the destination's limits allow, and arranges to look again when the next may start. */
export function dispatch(hub: Hub, destinationId: string): void {
  const destination = hub.store.destinations.get(destinationId);
  const tickets = hub.store.queues.get(destinationId)?.tickets;
  if (!destination || !tickets?.length) return;
  let soonestMs = Infinity;
  for (let index = 0, ticket = tickets[0]; ticket; ticket = tickets[index]) {
    const overallMs = waitMs(hub, destination, null);
    const ownMs = Math.max(overallMs, waitMs(hub, destination, ticket.group));
    if (ownMs === 0) {
      tickets.splice(index, 1);
      start(hub, destination, ticket);
      continue;
    }
    soonestMs = Math.min(soonestMs, overallMs || ownMs);
    if (overallMs > 0) break;
    index++;
  }
  hub.clock.cancel((job) => job.kind === 'dispatch' && job.destinationId === destinationId);
  if (soonestMs < Infinity) hub.clock.schedule(soonestMs, { kind: 'dispatch', destinationId }, { busy: true });
  const waitedMs = hub.clock.now() - (tickets[0]?.queuedAt ?? hub.clock.now());
  reportBacklog(hub, destination, Math.max(waitedMs, tickets.length * spacingMs(destination.config)));
}

function start(hub: Hub, destination: Destination, ticket: Ticket): void {
  const event = hub.store.events.get(ticket.eventId);
  const connection = event && hub.store.connections.get(event.webhook_id);
  if (!event || !connection) return;
  const outbound = outboundOf(hub, event, { connection, destination, trigger: ticket.trigger });
  const flight = { ...ticket, url: outbound.url, method: outbound.method, startedAt: hub.clock.now() };
  countFlight(hub, destination.id, ticket.group, 1);
  if (destination.type === 'CLI') {
    hub.clock.track(deliverToCli(hub, event, flight, outbound));
    return;
  }
  const outcome = receive(hub, outbound);
  hub.clock.schedule(outcome.latencyMs, { kind: 'finish', flight, outcome }, { busy: true });
}

async function deliverToCli(hub: Hub, event: EventRow, flight: Flight, outbound: Outbound): Promise<void> {
  // If the project is stored before the answer comes, this job is what ends the attempt.
  const timeout = { kind: 'finish', flight, outcome: failure('TIMEOUT', DELIVERY_TIMEOUT_MS) } as const;
  hub.clock.schedule(DELIVERY_TIMEOUT_MS, timeout, { busy: true });
  const session = hub.sessions.serving(event.webhook_id, requestData(hub, event.message));
  const answer = session?.deliver(newId(hub, 'atm'), outbound, readPayload(hub, outbound.payload));
  const outcome = (await answer) ?? failure('CLI_UNAVAILABLE');
  logDelivery(hub, outbound, outcome);
  if (hub.clock.cancel((job) => job === timeout)) finish(hub, flight, outcome);
}

export function finish(hub: Hub, flight: Flight, outcome: Outcome): void {
  const event = hub.store.events.get(flight.eventId);
  if (!event) return;
  countFlight(hub, event.destination_id, flight.group, -1);
  const ok = succeeded(outcome);
  const result = { response_status: outcome.status, error_code: ok ? null : (outcome.error ?? 'BAD_RESPONSE') };
  const successful_at = ok ? timestamp(hub) : null;
  hub.usedBytes += JSON.stringify(outcome.body ?? '').length;
  const attempt = insert(hub.store.attempts, {
    ...newStamps(hub, 'atm'),
    ...result,
    event_id: event.id,
    destination_id: event.destination_id,
    status: ok ? 'SUCCESSFUL' : 'FAILED',
    attempt_number: event.attempts + 1,
    trigger: flight.trigger,
    requested_url: flight.url,
    http_method: flight.method,
    body: outcome.body,
    bulk_retry_id: flight.bulkId,
    delivered_at: new Date(flight.startedAt).toISOString(),
    response_latency: outcome.latencyMs,
    successful_at,
  });
  const cancelled = event.status === 'CANCELLED';
  update(hub, event, {
    ...result,
    status: cancelled && !ok ? 'CANCELLED' : attempt.status,
    attempts: attempt.attempt_number,
    last_attempt_at: attempt.created_at,
    successful_at: successful_at ?? event.successful_at,
  });
  if (!ok && !cancelled) reportFailure(hub, event, attempt, { final: !retryLater(hub, event, outcome) });
  dispatch(hub, event.destination_id);
}

function retryLater(hub: Hub, event: EventRow, outcome: Outcome): boolean {
  const rule = hub.store.connections.get(event.webhook_id)?.rules.find((each) => each.type === 'retry');
  const delayMs = retryDelayMs(rule, event.retries, outcome);
  if (delayMs === undefined || event.successful_at || event.cli_id || isFull(hub)) return false;
  withdraw(hub, event);
  event.retries++;
  enqueueLater(hub, event, 'AUTOMATIC', delayMs);
  return true;
}
