import { z } from 'zod';
import { suggest } from '#core';
import { replayRequest, retryRequest } from '../gateway/ingest.ts';
import { routeRequest } from '../gateway/route-request.ts';
import { type Endpoint, endpoint, type Query, rowById } from '../http/endpoint.ts';
import { invalid, parseInput } from '../http/errors.ts';
import { type Filters, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, insert, isFull, newStamps, rowsOf, timestamp } from '../hub.ts';
import { bulkOperationSchema, type RequestRow } from '../model/history.ts';
import type { SourceRow } from '../model/resources.ts';
import { cancelEvent, eventFilters, retryEvent } from './events.ts';
import { ignoredEventFilters, requestFilters } from './requests.ts';

interface BulkKind<Row> {
  operation: string;
  table(hub: Hub): Map<string, Row>;
  filters: Filters<Row>;
  apply(hub: Hub, row: Row, bulkId: string): unknown;
}

const selectionSchema = z.strictObject({
  query: z.record(z.string(), z.unknown()).default({}).describe("The list's filters. Empty, it selects every row."),
});

function bulkEndpointsOf<Row extends object>({ operation, table, filters, apply }: BulkKind<Row>): Endpoint[] {
  const known = Object.keys(filters);
  const select = (hub: Hub, query: Query): Row[] => {
    // A filter that was silently dropped would widen the operation to rows that nobody meant.
    const unknown = Object.keys(query).filter((name) => !known.includes(name));
    if (unknown.length > 0)
      throw invalid(...unknown.map((name) => `query: unknown key "${name}"; ${suggest(name, known)}`));
    return filterRows(hub, table(hub).values(), filters, query);
  };
  return [
    endpoint({
      route: `POST /bulk/${operation}`,
      summary: `Start a bulk operation. query takes ${known.join(', ')}`,
      body: selectionSchema,
      response: bulkOperationSchema,
      async run({ hub, body: { query } }) {
        const rows = select(hub, query);
        const stamps = newStamps(hub, 'bch');
        let done = 0;
        for (const row of rows) {
          if (isFull(hub)) break;
          await apply(hub, row, stamps.id);
          done++;
        }
        const counts = { estimated_count: rows.length, completed_count: done, failed_count: rows.length - done };
        const ended = { in_progress: false, progress: 1, completed_at: timestamp(hub), cancelled_at: null };
        return insert(hub.store.bulkOperations, { ...stamps, operation, query, ...counts, ...ended });
      },
    }),
    endpoint({
      route: `GET /bulk/${operation}`,
      summary: 'List these bulk operations',
      query: PAGING,
      response: pageSchema(bulkOperationSchema),
      run: ({ hub, query }) =>
        page(
          rowsOf(hub.store.bulkOperations, (row) => row.operation === operation),
          query,
        ),
    }),
    endpoint({
      route: `GET /bulk/${operation}/plan`,
      summary: 'Count the rows that query[…] selects, and do nothing',
      query: ['query'],
      response: z.object({ estimated_count: z.number(), estimated_batch: z.number(), progress: z.number() }),
      run({ hub, query }) {
        const { length } = select(hub, parseInput(selectionSchema, query, 'query').query);
        return { estimated_count: length, estimated_batch: Math.min(length, 1), progress: 0 };
      },
    }),
    ...([`GET /bulk/${operation}/:id`, `POST /bulk/${operation}/:id/cancel`] as const).map((route) =>
      endpoint({
        route,
        summary: 'Get one bulk operation. It has always ended, so there is nothing to cancel',
        response: bulkOperationSchema,
        run: ({ hub, param }) => rowById(hub, hub.store.bulkOperations, param('id')),
      }),
    ),
  ];
}

const events = { table: (hub: Hub) => hub.store.events, filters: eventFilters };

function onRequests(
  operation: string,
  act: (hub: Hub, source: SourceRow, row: RequestRow) => Promise<unknown>,
): Endpoint[] {
  return bulkEndpointsOf({
    operation,
    table: (hub) => hub.store.requests,
    filters: requestFilters,
    apply(hub, row) {
      const source = hub.store.sources.get(row.source_id);
      return source && act(hub, source, row);
    },
  });
}

export const bulkEndpoints = [
  ...bulkEndpointsOf({
    ...events,
    operation: 'events/retry',
    apply: (hub, row, id) => retryEvent(hub, row, 'BULK_RETRY', id),
  }),
  ...bulkEndpointsOf({ ...events, operation: 'events/cancel', apply: cancelEvent }),
  ...onRequests('requests/retry', retryRequest),
  ...onRequests('requests/replay', replayRequest),
  ...bulkEndpointsOf({
    operation: 'ignored-events/retry',
    table: (hub) => hub.store.ignoredEvents,
    filters: ignoredEventFilters,
    apply: (hub, row) => routeRequest(hub, rowById(hub, hub.store.requests, row.request_id), [row.webhook_id]),
  }),
];
