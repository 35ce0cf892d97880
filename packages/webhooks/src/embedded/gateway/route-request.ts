import { setImmediate } from 'node:timers/promises';
import qs from 'qs';
import { type Hub, insert, isFull, newStamps, readPayload, rowsOf, storePayload } from '../hub.ts';
import type { EventRow, IgnoredEvent, Message, RequestData, RequestRow } from '../model/history.ts';
import type { ConnectionRow } from '../model/resources.ts';
import type { Rule } from '../model/rules.ts';
import { isFormType, requestData } from '../payloads.ts';
import { findOriginal } from './deduplicate.ts';
import { enqueue, enqueueLater } from './delivery.ts';
import { failingParts } from './filter.ts';
import { reportExecution } from './issues.ts';
import { routedIn, routeKey } from './routed.ts';
import { runTransformation } from './transform.ts';

const LARGE_BODY_CHARS = 100_000;

type Ignored = Pick<IgnoredEvent, 'cause' | 'meta'>;

/** Makes an event or an ignored event on each of the source's connections that has no event for this request yet. */
export async function routeRequest(hub: Hub, request: RequestRow, connectionIds?: string[]): Promise<void> {
  const routing = hub.turns.add(async () => {
    for (const connection of rowsOf(hub.store.connections, ({ source_id }) => source_id === request.source_id)) {
      if (connectionIds && !connectionIds.includes(connection.id)) continue;
      const key = routeKey({ request_id: request.id, webhook_id: connection.id });
      if (routedIn(hub).served.has(key)) continue;
      forgetIgnored(hub, request, key);
      const result = await applyRules(hub, request, connection);
      if ('cause' in result) ignore(hub, request, connection, result);
      else createEvent(hub, request, connection, result);
    }
  });
  hub.clock.track(routing);
  await routing;
}

async function applyRules(hub: Hub, request: RequestRow, connection: ConnectionRow): Promise<Message | Ignored> {
  const destination = hub.store.destinations.get(connection.destination_id);
  if (!destination || destination.disabled_at || connection.disabled_at) return { cause: 'DISABLED', meta: null };
  let message = request.message;
  for (const rule of connection.rules) {
    // Each rule parses the body, and many rules on a large one would hold up every other trial.
    if (readPayload(hub, message.payload).length > LARGE_BODY_CHARS) await setImmediate();
    const result = await applyRule(hub, rule, { request, connection, message });
    if ('cause' in result) return result;
    message = result;
  }
  if (destination.type === 'CLI' && !hub.sessions.serving(connection.id, requestData(hub, message))) {
    return { cause: 'CLI_DISCONNECTED', meta: null };
  }
  return message;
}

interface Passage {
  request: RequestRow;
  connection: ConnectionRow;
  message: Message;
}

async function applyRule(hub: Hub, rule: Rule, passage: Passage): Promise<Message | Ignored> {
  const { request, connection, message } = passage;
  if (rule.type === 'filter') {
    const parts = failingParts(requestData(hub, message), rule);
    if (parts.length > 0) return { cause: 'FILTERED', meta: parts };
  }
  if (rule.type === 'deduplicate') {
    const data = requestData(hub, message);
    const original = findOriginal(hub, rule, { connectionId: connection.id, requestId: request.id, data });
    if (original) return { cause: 'DUPLICATE', meta: { duplicate_of_request_id: original } };
  }
  return rule.type === 'transform' ? transform(hub, rule.transformation_id, passage) : message;
}

async function transform(hub: Hub, id: string, { request, connection, message }: Passage): Promise<Message | Ignored> {
  const failed: Ignored = { cause: 'TRANSFORMATION_FAILED', meta: { transformation_id: id } };
  const transformation = hub.store.transformations.get(id);
  if (!transformation || isFull(hub)) return failed;
  const run = await runTransformation(transformation, requestData(hub, message), { connection });
  hub.usedBytes += JSON.stringify(run.console).length;
  const execution = insert(hub.store.executions, {
    ...newStamps(hub, 'tex'),
    transformation_id: id,
    webhook_id: connection.id,
    request_id: request.id,
    log_level: run.log_level,
    logs: run.console,
  });
  reportExecution(hub, transformation, execution);
  return run.request ? messageOf(hub, message.method, run.request) : failed;
}

function messageOf(hub: Hub, method: string, { path, query, headers, body }: RequestData): Message {
  const encode = isFormType(headers) ? qs.stringify : JSON.stringify;
  const text = typeof body === 'string' ? body : body === undefined || body === null ? '' : encode(body);
  hub.usedBytes += JSON.stringify(headers).length;
  const sized = { ...headers, 'content-length': String(Buffer.byteLength(text)) };
  return { method, path, query, headers: sized, payload: storePayload(hub, text) };
}

function forgetIgnored(hub: Hub, request: RequestRow, key: string): void {
  const id = routedIn(hub).ignored.get(key);
  if (id !== undefined && hub.store.ignoredEvents.delete(id)) request.ignored_count--;
}

function ignore(hub: Hub, request: RequestRow, connection: ConnectionRow, why: Ignored): void {
  request.ignored_count++;
  const row = insert(hub.store.ignoredEvents, {
    ...newStamps(hub, 'ign'),
    webhook_id: connection.id,
    request_id: request.id,
    ...why,
  });
  routedIn(hub).ignored.set(routeKey(row), row.id);
}

export function createEvent(hub: Hub, request: RequestRow, connection: ConnectionRow, message: Message): EventRow {
  const toCli = hub.store.destinations.get(connection.destination_id)?.type === 'CLI';
  request[toCli ? 'cli_events_count' : 'events_count']++;
  const event = insert(hub.store.events, {
    ...newStamps(hub, 'evt'),
    webhook_id: connection.id,
    source_id: connection.source_id,
    destination_id: connection.destination_id,
    request_id: request.id,
    cli_id: toCli ? 'cli_sandbox' : null,
    status: 'QUEUED',
    attempts: 0,
    response_status: null,
    error_code: null,
    last_attempt_at: null,
    next_attempt_at: null,
    successful_at: null,
    message,
    retries: 0,
    issue_id: [],
  });
  routedIn(hub).served.add(routeKey(event));
  const delayMs = connection.rules.find((rule) => rule.type === 'delay')?.delay;
  if (delayMs) enqueueLater(hub, event, 'INITIAL', delayMs);
  else enqueue(hub, event, 'INITIAL');
  return event;
}
