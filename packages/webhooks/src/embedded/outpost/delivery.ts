import { createHmac } from 'node:crypto';
import { matchesFilter } from '../gateway/filter.ts';
import { type Hub, insert, isFull, newId, readPayload, rowsOf, storePayload, timestamp, update } from '../hub.ts';
import type { OutpostAttempt, OutpostDestinationRow, OutpostEvent, OutpostEventRow } from '../model/outpost.ts';
import type { Outcome } from '../model/receiver.ts';
import type { OutpostSend } from '../model/store.ts';
import { receive, succeeded } from '../receivers.ts';
import { addressOf } from './destination-types.ts';
import { type OPERATOR_TOPICS, settingsOf, topicCovers } from './settings.ts';

const WARNING_SHARES = [0.5, 0.7, 0.9, 1];
const LONGEST_BACKOFF_MS = 24 * 3_600_000;

type Publication = Pick<OutpostEvent, 'tenant_id' | 'topic' | 'data'> &
  Partial<OutpostEvent> & { destination_id?: string };

/** Stores an event, and sends it to each enabled destination of its tenant that subscribes to it. */
export function publish(hub: Hub, { data, destination_id, ...given }: Publication): OutpostEventRow {
  const {
    tenant_id,
    topic,
    id = newId(hub, 'evt'),
    time = timestamp(hub),
    metadata = {},
    eligible_for_retry = true,
  } = given;
  const matched = rowsOf(hub.store.outpostDestinations, (destination) => {
    if (destination.tenant_id !== tenant_id || destination.disabled_at) return false;
    if (destination_id !== undefined && destination.id !== destination_id) return false;
    const wanted = matchesFilter({ id, topic, time, metadata, data }, destination.filter ?? {});
    return wanted && destination.topics.some((subscription) => topicCovers(subscription, topic));
  }).map((destination) => destination.id);
  const payload = storePayload(hub, JSON.stringify(data));
  const row = { id, tenant_id, topic, time, metadata, eligible_for_retry, matched_destination_ids: matched, payload };
  for (const destinationId of matched) sendLater(hub, { eventId: id, destinationId, number: 1, manual: false }, 0);
  return insert(hub.store.outpostEvents, row);
}

export function tellOperators(hub: Hub, topic: (typeof OPERATOR_TOPICS)[number], tenantId: string, data: object): void {
  if (rowsOf(hub.store.outpostDestinations, ({ tenant_id }) => tenant_id === null).length === 0) return;
  publish(hub, { tenant_id: null, topic, data: { topic, tenant_id: tenantId, time: timestamp(hub), data } });
}

export function sendLater(hub: Hub, send: OutpostSend, delayMs: number): void {
  hub.clock.schedule(delayMs, { kind: 'outpost-send', send }, { busy: false });
}

export function startOutpostAttempt(hub: Hub, send: OutpostSend): void {
  const event = hub.store.outpostEvents.get(send.eventId);
  const destination = hub.store.outpostDestinations.get(send.destinationId);
  if (!event || !destination || destination.disabled_at) return;
  const { credentials } = destination;
  const signature = createHmac('sha256', credentials.secret ?? '')
    .update(readPayload(hub, event.payload))
    .digest('hex');
  const headers = {
    'content-type': 'application/json',
    'x-outpost-event-id': event.id,
    'x-outpost-topic': event.topic,
    'x-outpost-timestamp': timestamp(hub),
    ...(destination.type === 'webhook' && { 'x-outpost-signature': `v0=${signature}` }),
  };
  const ids = { eventId: event.id, destinationId: destination.id, requestId: null, connectionId: null };
  const outcome = receive(
    hub,
    { url: addressOf(destination), method: 'POST', headers, payload: event.payload, ...ids },
    credentials,
  );
  hub.clock.schedule(outcome.latencyMs, { kind: 'outpost-finish', send, outcome }, { busy: true });
}

export function finishOutpostAttempt(hub: Hub, send: OutpostSend, outcome: Outcome): void {
  const event = hub.store.outpostEvents.get(send.eventId);
  const destination = hub.store.outpostDestinations.get(send.destinationId);
  if (!event || !destination) return;
  const ok = succeeded(outcome);
  const attempt = insert(hub.store.outpostAttempts, {
    id: newId(hub, 'atm'),
    tenant_id: event.tenant_id,
    event_id: event.id,
    destination_id: destination.id,
    status: ok ? 'success' : 'failed',
    code: String(outcome.status ?? outcome.error),
    attempt_number: send.number,
    manual: send.manual,
    time: timestamp(hub),
    response_data: { status: outcome.status, body: outcome.body },
  });
  const { MAX_RETRY_LIMIT, RETRY_INTERVAL_SECONDS } = settingsOf(hub);
  const retriable = !ok && event.eligible_for_retry && !isFull(hub);
  const exhausted = retriable && send.number > MAX_RETRY_LIMIT;
  if (retriable && !exhausted) {
    const backoffMs = Math.min(RETRY_INTERVAL_SECONDS * 1000 * 2 ** (send.number - 1), LONGEST_BACKOFF_MS);
    sendLater(hub, { ...send, number: send.number + 1, manual: false }, backoffMs);
  }
  watch(hub, destination, attempt, exhausted);
}

/** Counts a tenant's failures in a row, and tells operators what they add up to. */
function watch(hub: Hub, destination: OutpostDestinationRow, attempt: OutpostAttempt, exhausted: boolean): void {
  const { id, type, tenant_id } = destination;
  if (tenant_id === null) return;
  const about = { destination: { id, type, tenant_id }, attempt };
  tellOperators(hub, `attempt.${attempt.status}`, tenant_id, about);
  destination.failures = attempt.status === 'success' ? 0 : destination.failures + 1;
  if (exhausted) tellOperators(hub, 'alert.attempt.exhausted_retries', tenant_id, about);

  const { ALERT_CONSECUTIVE_FAILURE_COUNT: max, ALERT_AUTO_DISABLE_DESTINATION: disables } = settingsOf(hub);
  if (WARNING_SHARES.some((share) => Math.ceil(share * max) === destination.failures)) {
    const consecutive_failures = { current: destination.failures, max };
    tellOperators(hub, 'alert.destination.consecutive_failure', tenant_id, { ...about, consecutive_failures });
  }
  if (disables && destination.failures >= max && !destination.disabled_at) {
    update(hub, destination, { disabled_at: timestamp(hub) });
    tellOperators(hub, 'alert.destination.disabled', tenant_id, about);
  }
}
