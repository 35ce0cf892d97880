import { z } from 'zod';
import { enqueue, withdraw } from '../gateway/delivery.ts';
import { createEvent } from '../gateway/route-request.ts';
import { endpoint, includes, type Query, rowById } from '../http/endpoint.ts';
import { type Filters, fields, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, readPayload, update } from '../hub.ts';
import { type EventRow, eventSchema, type GatewayEvent, type Trigger } from '../model/history.ts';
import { requestData } from '../payloads.ts';
import { messageFilters, rawBodySchema } from './messages.ts';

export const eventFilters: Filters<EventRow> = {
  ...fields<EventRow>('id', 'status', 'source_id', 'webhook_id', 'destination_id', 'request_id', 'issue_id', 'cli_id'),
  ...fields<EventRow>('response_status', 'error_code', 'attempts'),
  ...fields<EventRow>('created_at', 'last_attempt_at', 'next_attempt_at', 'successful_at'),
  ...messageFilters(),
};

export const EVENT_LIST_QUERY = [...Object.keys(eventFilters), 'include', ...PAGING];

export function eventView(hub: Hub, row: EventRow, withData = true): GatewayEvent {
  const { message, retries: _retries, issue_id: _issues, ...event } = row;
  if (!withData) return event;
  const url = hub.store.destinations.get(row.destination_id)?.config.url ?? '';
  return { ...event, data: { url, method: message.method, ...requestData(hub, message) } };
}

export function eventPage(hub: Hub, rows: Iterable<EventRow>, query: Query): object {
  return page(filterRows(hub, rows, eventFilters, query), query, (row) => eventView(hub, row, includes(query, 'data')));
}

export function retryEvent(hub: Hub, event: EventRow, trigger: Trigger, bulkId: string | null = null): void {
  withdraw(hub, event);
  enqueue(hub, event, trigger, bulkId);
}

export function cancelEvent(hub: Hub, event: EventRow): void {
  withdraw(hub, event);
  if (event.status !== 'SUCCESSFUL' && event.status !== 'FAILED') update(hub, event, { status: 'CANCELLED' });
}

export const eventEndpoints = [
  endpoint({
    route: 'GET /events',
    summary: 'List events. Each is one request on one connection. include=data adds the payload',
    query: EVENT_LIST_QUERY,
    response: pageSchema(eventSchema),
    run: ({ hub, query }) => eventPage(hub, hub.store.events.values(), query),
  }),
  endpoint({
    route: 'GET /events/:id',
    summary: 'Get one event, with its payload after transformation',
    response: eventSchema,
    run: ({ hub, param }) => eventView(hub, rowById(hub, hub.store.events, param('id'))),
  }),
  endpoint({
    route: 'GET /events/:id/raw_body',
    summary: "Get an event's body as text",
    response: rawBodySchema,
    run: ({ hub, param }) => ({ body: readPayload(hub, rowById(hub, hub.store.events, param('id')).message.payload) }),
  }),
  endpoint({
    route: 'POST /events/:id/retry',
    summary: 'Deliver an event again',
    response: z.object({ event: eventSchema }),
    run({ hub, param }) {
      const event = rowById(hub, hub.store.events, param('id'));
      retryEvent(hub, event, 'MANUAL');
      return { event: eventView(hub, event) };
    },
  }),
  endpoint({
    route: 'POST /events/:id/replay',
    summary: 'Deliver a copy of an event as a new one',
    response: eventSchema,
    run({ hub, param }) {
      const { request_id, webhook_id, message } = rowById(hub, hub.store.events, param('id'));
      const request = rowById(hub, hub.store.requests, request_id);
      return eventView(hub, createEvent(hub, request, rowById(hub, hub.store.connections, webhook_id), message));
    },
  }),
  ...['cancel', 'mute'].map((verb) =>
    endpoint({
      route: `PUT /events/:id/${verb}`,
      summary: "Drop an event's pending attempts",
      response: eventSchema,
      run({ hub, param }) {
        const event = rowById(hub, hub.store.events, param('id'));
        cancelEvent(hub, event);
        return eventView(hub, event);
      },
    }),
  ),
];
