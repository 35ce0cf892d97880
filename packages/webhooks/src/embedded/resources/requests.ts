import { z } from 'zod';
import { replayRequest, retryRequest } from '../gateway/ingest.ts';
import { endpoint, includes, rowById } from '../http/endpoint.ts';
import { type Filters, fieldHolds, fields, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, readPayload, rowsOf } from '../hub.ts';
import {
  eventSchema,
  type GatewayRequest,
  type IgnoredEvent,
  ignoredEventSchema,
  type RequestRow,
  requestSchema,
} from '../model/history.ts';
import { requestData } from '../payloads.ts';
import { EVENT_LIST_QUERY, eventPage, eventView } from './events.ts';
import { messageFilters, rawBodySchema } from './messages.ts';
import { sourceView } from './sources.ts';

export const requestFilters: Filters<RequestRow> = {
  ...fields<RequestRow>('id', 'source_id', 'verified', 'rejection_cause', 'created_at', 'ingested_at'),
  ...fields<RequestRow>('events_count', 'cli_events_count', 'ignored_count'),
  status: (row, wanted) => fieldHolds(row.rejection_cause ? 'rejected' : 'accepted', wanted),
  ...messageFilters(),
};

export const ignoredEventFilters = fields<IgnoredEvent>('id', 'webhook_id', 'request_id', 'cause', 'created_at');

function view(hub: Hub, { message, ...request }: RequestRow, withData = true): GatewayRequest {
  if (!withData) return request;
  const source = hub.store.sources.get(request.source_id);
  const url = source ? sourceView(hub, source).url : '';
  return { ...request, data: { url, method: message.method, ...requestData(hub, message) } };
}

const resultSchema = z.object({ request: requestSchema, events: z.array(eventSchema) });

function withEvents(hub: Hub, row: RequestRow): z.infer<typeof resultSchema> {
  const events = rowsOf(hub.store.events, (event) => event.request_id === row.id);
  return { request: view(hub, row), events: events.map((event) => eventView(hub, event, false)) };
}

export const requestEndpoints = [
  endpoint({
    route: 'GET /requests',
    summary: 'List what sources received, accepted or rejected. include=data adds the payload',
    query: [...Object.keys(requestFilters), 'include', ...PAGING],
    response: pageSchema(requestSchema),
    run({ hub, query }) {
      const rows = filterRows(hub, hub.store.requests.values(), requestFilters, query);
      return page(rows, query, (row) => view(hub, row, includes(query, 'data')));
    },
  }),
  endpoint({
    route: 'GET /requests/:id',
    summary: 'Get one request, with its payload',
    response: requestSchema,
    run: ({ hub, param }) => view(hub, rowById(hub, hub.store.requests, param('id'))),
  }),
  endpoint({
    route: 'GET /requests/:id/raw_body',
    summary: "Get a request's body as text",
    response: rawBodySchema,
    run: ({ hub, param }) => ({
      body: readPayload(hub, rowById(hub, hub.store.requests, param('id')).message.payload),
    }),
  }),
  endpoint({
    route: 'GET /requests/:id/events',
    summary: 'List the events that a request made',
    query: EVENT_LIST_QUERY,
    response: pageSchema(eventSchema),
    run({ hub, param, query }) {
      const { id } = rowById(hub, hub.store.requests, param('id'));
      return eventPage(hub, hub.store.events.values(), { ...query, request_id: id });
    },
  }),
  endpoint({
    route: 'GET /requests/:id/ignored_events',
    summary: 'List the connections on which a request made no event, and why',
    query: [...Object.keys(ignoredEventFilters), ...PAGING],
    response: pageSchema(ignoredEventSchema),
    run({ hub, param, query }) {
      const { id } = rowById(hub, hub.store.requests, param('id'));
      return page(
        filterRows(hub, hub.store.ignoredEvents.values(), ignoredEventFilters, { ...query, request_id: id }),
        query,
      );
    },
  }),
  endpoint({
    route: 'POST /requests/:id/retry',
    summary: 'Route a request again, on the connections where it has made no event',
    body: z.object({ webhook_ids: z.array(z.string()).nullish() }),
    response: resultSchema,
    async run({ hub, param, body }) {
      const row = rowById(hub, hub.store.requests, param('id'));
      const only = body.webhook_ids?.length ? body.webhook_ids : undefined;
      await retryRequest(hub, rowById(hub, hub.store.sources, row.source_id), row, only);
      return withEvents(hub, row);
    },
  }),
  endpoint({
    route: 'POST /requests/:id/replay',
    summary: 'Ingest a copy of a request as a new one',
    response: resultSchema,
    async run({ hub, param }) {
      const row = rowById(hub, hub.store.requests, param('id'));
      return withEvents(hub, await replayRequest(hub, rowById(hub, hub.store.sources, row.source_id), row));
    },
  }),
];
