import { isDeepStrictEqual } from 'node:util';
import { parseWith } from '#core';
import { MOCK_URL } from '../addresses.ts';
import { matchesRequest } from './gateway/filter.ts';
import { type Hub, readPayload, rowsOf } from './hub.ts';
import { DELIVERY_TIMEOUT_MS } from './limits.ts';
import {
  type Answer,
  type Delivery,
  type DeliveryRow,
  type Outcome,
  type Receiver,
  type ReceiverScript,
  receiverScriptSchema,
} from './model/receiver.ts';
import { parseBody, requestData } from './payloads.ts';

const PRIVATE_HOST =
  /^(localhost|.*\.localhost|host\.docker\.internal|\[::1?\]|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;
const LONGEST_ECHO = 2000;

/** A request that the project sends. */
export type Outbound = Omit<DeliveryRow, 'at' | 'status' | 'error' | 'ok' | 'concurrent'>;

export function succeeded({ status }: Pick<Outcome, 'status'>): boolean {
  return status !== null && status >= 200 && status < 300;
}

export function failure(error: string, latencyMs = 0): Outcome {
  return { status: null, error, body: null, headers: {}, latencyMs };
}

/** Whether a URL is the given one or lies under it: `/orders` covers `/orders/new` and `/orders?a=1`, not `/orders2`. */
function isUnder(url: string, start: string): boolean {
  const stem = start.replace(/\/$/, '');
  return url.startsWith(stem) && /^($|[/?&])/.test(url.slice(stem.length));
}

export function scriptReceiver(hub: Hub, url: string, script: ReceiverScript): void {
  const { busyUntil = [], takenAt = [] } = hub.store.receivers.get(url) ?? {};
  const checked = parseWith(receiverScriptSchema, script, `the receiver at ${url}`);
  hub.store.receivers.set(url, { id: url, script: checked, busyUntil, takenAt });
}

export function deliveriesTo(hub: Hub, url?: string): Delivery[] {
  return hub.store.deliveries
    .filter((row) => url === undefined || isUnder(row.url, url))
    .map(({ payload, ...row }) => {
      const rawBody = readPayload(hub, payload);
      return { ...row, rawBody, body: parseBody(rawBody, row.headers) };
    });
}

export function logDelivery(hub: Hub, outbound: Outbound, outcome: Outcome, concurrent = 1): void {
  const { status, error } = outcome;
  hub.usedBytes += JSON.stringify(outbound).length;
  hub.store.deliveries.push({ ...outbound, at: hub.clock.now(), status, error, ok: succeeded(outcome), concurrent });
}

/** Answers a delivery in place of the network. */
export function receive(hub: Hub, outbound: Outbound, credentials: Record<string, string> = {}): Outcome {
  const [receiver] = rowsOf(hub.store.receivers, ({ id }) => isUnder(outbound.url, id)).sort(
    (a, b) => b.id.length - a.id.length,
  );
  if (receiver) receiver.busyUntil = receiver.busyUntil.filter((end) => end > hub.clock.now());
  const concurrent = (receiver?.busyUntil.length ?? 0) + 1;
  const answer = receiver ? scriptedAnswer(hub, receiver, outbound, credentials) : defaultAnswer(hub, outbound);
  const outcome = outcomeOf(answer);
  logDelivery(hub, outbound, outcome, concurrent);
  return outcome;
}

function outcomeOf({ status = 200, error, body = null, headers = {}, latencyMs = 0 }: Answer): Outcome {
  if (latencyMs > DELIVERY_TIMEOUT_MS) return failure('TIMEOUT', DELIVERY_TIMEOUT_MS);
  if (error !== undefined) return failure(error, latencyMs);
  return { status, error: null, body, headers: Object.fromEntries(new Headers(headers)), latencyMs };
}

function scriptedAnswer(hub: Hub, receiver: Receiver, outbound: Outbound, credentials: Record<string, string>): Answer {
  const { capacity, quota, cases = [], credentials: wanted = {}, ...usual } = receiver.script;
  const now = hub.clock.now();
  if (!isDeepStrictEqual({ ...credentials, ...wanted }, credentials)) {
    return { status: 403, body: { error: 'The credentials are not valid.' } };
  }
  if (capacity !== undefined && receiver.busyUntil.length >= capacity) {
    return { status: 503, body: { error: 'No worker is free.' } };
  }
  if (quota) {
    receiver.takenAt = receiver.takenAt.filter((at) => at > now - quota.perMs);
    if (receiver.takenAt.length >= quota.limit) return { status: 429, body: { error: 'Quota exceeded.' } };
    receiver.takenAt.push(now);
  }
  const special = cases.find(({ when, times }) => times !== 0 && matchesRequest(dataOf(hub, outbound), when ?? {}));
  if (special?.times !== undefined) special.times--;
  const answer = special ? { latencyMs: usual.latencyMs, ...special } : usual;
  // A sender that gives up does not stop the work, so the slot stays taken for the whole latency.
  receiver.busyUntil.push(now + (answer.latencyMs ?? 0));
  return answer;
}

function dataOf(hub: Hub, outbound: Outbound): ReturnType<typeof requestData> {
  const url = URL.parse(outbound.url);
  return requestData(hub, { ...outbound, path: url?.pathname ?? '', query: url?.search.slice(1) ?? '' });
}

function defaultAnswer(hub: Hub, outbound: Outbound): Answer {
  const url = URL.parse(outbound.url);
  if (url && PRIVATE_HOST.test(url.hostname)) return { error: 'CONNECTION_REFUSED' };
  if (url?.origin !== MOCK_URL) return {};
  const asked = Number(url.searchParams.get('status'));
  const { headers, parsed_query: query, body } = dataOf(hub, outbound);
  const echoed = readPayload(hub, outbound.payload).length <= LONGEST_ECHO ? body : null;
  return {
    status: Number.isInteger(asked) && asked >= 200 && asked < 600 ? asked : 200,
    body: {
      message: 'The mock API received the request.',
      next_step: 'Point the destination at your own URL when you are ready.',
      requested_path: url.pathname,
      received_data: { method: outbound.method, headers, query, body: echoed },
    },
  };
}
