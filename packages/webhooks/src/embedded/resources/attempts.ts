import { endpoint, rowById } from '../http/endpoint.ts';
import { fields, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Attempt, attemptSchema } from '../model/history.ts';

const filters = fields<Attempt>('id', 'event_id', 'destination_id', 'status', 'created_at');

export const attemptEndpoints = [
  endpoint({
    route: 'GET /attempts',
    summary: 'List delivery attempts, with what the destination answered',
    query: [...Object.keys(filters), ...PAGING],
    response: pageSchema(attemptSchema),
    run: ({ hub, query }) => page(filterRows(hub, hub.store.attempts.values(), filters, query), query),
  }),
  endpoint({
    route: 'GET /attempts/:id',
    summary: 'Get one attempt',
    response: attemptSchema,
    run: ({ hub, param }) => rowById(hub, hub.store.attempts, param('id')),
  }),
];
