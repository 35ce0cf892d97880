import { matchesFilter } from '../gateway/filter.ts';
import { countSchema, endpoint, type Query, rowById } from '../http/endpoint.ts';
import { type Filters, fields, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, rowsOf, timestamp, update } from '../hub.ts';
import { type Issue, issueSchema } from '../model/issues.ts';

const filters: Filters<Issue> = {
  ...fields<Issue>(
    'id',
    'type',
    'status',
    'issue_trigger_id',
    'created_at',
    'first_seen_at',
    'last_seen_at',
    'dismissed_at',
  ),
  aggregation_keys: (row, wanted) => matchesFilter(row.aggregation_keys, wanted),
};

function matching(hub: Hub, query: Query): Issue[] {
  const shown = rowsOf(hub.store.issues, (issue) => !issue.dismissed_at || query.dismissed_at !== undefined);
  return filterRows(hub, shown, filters, query);
}

export const issueEndpoints = [
  endpoint({
    route: 'GET /issues',
    summary: 'List the issues that triggers opened',
    query: [...Object.keys(filters), ...PAGING],
    response: pageSchema(issueSchema),
    run: ({ hub, query }) => page(matching(hub, query), query),
  }),
  endpoint({
    route: 'GET /issues/count',
    summary: 'Count issues',
    query: Object.keys(filters),
    response: countSchema,
    run: ({ hub, query }) => ({ count: matching(hub, query).length }),
  }),
  endpoint({
    route: 'GET /issues/:id',
    summary: 'Get one issue',
    response: issueSchema,
    run: ({ hub, param }) => rowById(hub, hub.store.issues, param('id')),
  }),
  endpoint({
    route: 'PUT /issues/:id',
    summary: "Set an issue's status. Only a resolved issue opens, and notifies, again",
    body: issueSchema.pick({ status: true }),
    response: issueSchema,
    run: ({ hub, param, body }) => update(hub, rowById(hub, hub.store.issues, param('id')), body),
  }),
  endpoint({
    route: 'DELETE /issues/:id',
    summary: 'Dismiss an issue. The next occurrence opens a new one',
    response: issueSchema,
    run: ({ hub, param }) => update(hub, rowById(hub, hub.store.issues, param('id')), { dismissed_at: timestamp(hub) }),
  }),
];
