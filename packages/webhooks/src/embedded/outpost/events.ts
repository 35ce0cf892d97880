import { z } from 'zod';
import { type Call, endpoint, includes, type Query, rowById } from '../http/endpoint.ts';
import { badRequest } from '../http/errors.ts';
import { type Filters, fieldHolds, fields, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, readPayload, rowsOf } from '../hub.ts';
import {
  type OutpostAttempt,
  type OutpostEvent,
  type OutpostEventRow,
  outpostAttemptSchema,
  outpostEventSchema,
  stringsSchema,
} from '../model/outpost.ts';
import { publish, sendLater } from './delivery.ts';
import { requireTopics, settingsOf } from './settings.ts';
import { successSchema } from './tenants.ts';

const eventFilters: Filters<OutpostEventRow> = {
  ...fields<OutpostEventRow>('id', 'tenant_id', 'topic', 'time'),
  destination_id: (row, wanted) => fieldHolds(row.matched_destination_ids, wanted),
};

const attemptFilters: Filters<OutpostAttempt> = {
  ...fields<OutpostAttempt>('tenant_id', 'event_id', 'destination_id', 'status', 'time'),
  topic: (row, wanted, hub) => fieldHolds(hub.store.outpostEvents.get(row.event_id)?.topic, wanted),
};

const ATTEMPT_QUERY = [...Object.keys(attemptFilters), 'include', ...PAGING];

function eventView(hub: Hub, { payload, ...event }: OutpostEventRow): OutpostEvent {
  return { ...event, data: JSON.parse(readPayload(hub, payload)) };
}

function attemptView(hub: Hub, attempt: OutpostAttempt, query: Query): object {
  if (!includes(query, 'event') && !includes(query, 'event.data')) return attempt;
  return { ...attempt, event: eventView(hub, rowById(hub, hub.store.outpostEvents, attempt.event_id)) };
}

/** Operator events belong to no tenant, and are in no list. */
function tenantPage<Row extends { id: string; tenant_id: string | null }>(
  { hub, query }: Pick<Call, 'hub' | 'query'>,
  table: Map<string, Row>,
  filters: Filters<Row>,
  view: (row: Row) => unknown,
): object {
  const rows = rowsOf(table, ({ tenant_id }) => tenant_id !== null);
  return page(filterRows(hub, rows, filters, query), { order_by: 'time', ...query }, view);
}

function attemptPage(hub: Hub, query: Query): object {
  return tenantPage({ hub, query }, hub.store.outpostAttempts, attemptFilters, (row) => attemptView(hub, row, query));
}

export const outpostEventEndpoints = [
  endpoint({
    route: 'POST /publish',
    summary: "Publish an event to a tenant's enabled destinations that subscribe to its topic",
    body: z.object({
      id: z.string().min(1).max(255).optional().describe('An id that was published before is not sent again.'),
      tenant_id: z.string().min(1),
      destination_id: z.string().optional(),
      topic: z.string().min(1).max(255),
      eligible_for_retry: z.boolean().optional(),
      metadata: stringsSchema.optional(),
      data: z.record(z.string(), z.unknown()),
    }),
    response: z.object({ id: z.string(), duplicate: z.boolean(), destination_ids: z.array(z.string()) }),
    status: 202,
    run({ hub, body }) {
      requireTopics([body.topic], settingsOf(hub).TOPICS);
      const earlier = hub.store.outpostEvents.get(body.id ?? '');
      const { id, matched_destination_ids } = earlier ?? publish(hub, body);
      return { id, duplicate: earlier !== undefined, destination_ids: matched_destination_ids };
    },
  }),
  endpoint({
    route: 'POST /retry',
    summary: 'Deliver an event to an enabled destination again',
    body: z.object({ event_id: z.string(), destination_id: z.string() }),
    response: successSchema,
    status: 202,
    run({ hub, body }) {
      const event = rowById(hub, hub.store.outpostEvents, body.event_id);
      const destination = rowById(hub, hub.store.outpostDestinations, body.destination_id);
      if (destination.disabled_at) throw badRequest('The destination is disabled');
      if (destination.tenant_id !== event.tenant_id)
        throw badRequest('The event and the destination have different tenants');
      const earlier = filterRows(hub, hub.store.outpostAttempts.values(), attemptFilters, body);
      hub.clock.cancel((job) => {
        return (
          job.kind === 'outpost-send' && job.send.eventId === event.id && job.send.destinationId === destination.id
        );
      });
      sendLater(hub, { eventId: event.id, destinationId: destination.id, number: earlier.length + 1, manual: true }, 0);
      return { success: true };
    },
  }),
  endpoint({
    route: 'GET /events',
    summary: 'List published events',
    query: [...Object.keys(eventFilters), ...PAGING],
    response: pageSchema(outpostEventSchema),
    run: (call) => tenantPage(call, call.hub.store.outpostEvents, eventFilters, (row) => eventView(call.hub, row)),
  }),
  endpoint({
    route: 'GET /events/:id',
    summary: 'Get one event',
    response: outpostEventSchema,
    run: ({ hub, param }) => eventView(hub, rowById(hub, hub.store.outpostEvents, param('id'))),
  }),
  endpoint({
    route: 'GET /attempts',
    summary: 'List delivery attempts. include=event adds the event',
    query: ATTEMPT_QUERY,
    response: pageSchema(outpostAttemptSchema),
    run: ({ hub, query }) => attemptPage(hub, query),
  }),
  endpoint({
    route: 'GET /tenants/:tenant_id/destinations/:id/attempts',
    summary: "List one destination's attempts",
    query: ATTEMPT_QUERY,
    response: pageSchema(outpostAttemptSchema),
    run: ({ hub, param, query }) =>
      attemptPage(hub, { ...query, tenant_id: param('tenant_id'), destination_id: param('id') }),
  }),
  ...(['GET /attempts/:attempt_id', 'GET /tenants/:tenant_id/destinations/:id/attempts/:attempt_id'] as const).map(
    (route) =>
      endpoint({
        route,
        summary: 'Get one attempt',
        query: ['include'],
        response: outpostAttemptSchema,
        run: ({ hub, param, query }) =>
          attemptView(hub, rowById(hub, hub.store.outpostAttempts, param('attempt_id')), query),
      }),
  ),
];
