import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Call, type Endpoint, endpoint, rowById } from '../http/endpoint.ts';
import { badRequest, invalid, notFound } from '../http/errors.ts';
import { type Filters, fieldHolds, filterRows } from '../http/lists.ts';
import { type Hub, insert, newId, timestamp, update } from '../hub.ts';
import {
  type OutpostDestination,
  type OutpostDestinationRow,
  outpostDestinationSchema,
  stringsSchema,
  topicsSchema,
} from '../model/outpost.ts';
import { tellOperators } from './delivery.ts';
import { DESTINATION_TYPES } from './destination-types.ts';
import { OPERATOR_TOPICS, requireTopics, settingsOf } from './settings.ts';
import { destinationsOf, successSchema, tenantView } from './tenants.ts';

const createSchema = z.object({
  id: z.string().min(1).max(255).optional(),
  type: z.enum([...DESTINATION_TYPES.keys()]),
  topics: topicsSchema,
  filter: z.record(z.string(), z.unknown()).nullish().describe('A pattern for {id, topic, time, metadata, data}.'),
  config: stringsSchema.optional().describe('GET /destination-types gives the fields of each type.'),
  credentials: stringsSchema.optional(),
  metadata: stringsSchema.nullish(),
  delivery_metadata: stringsSchema.nullish(),
});

const filters: Filters<OutpostDestinationRow> = {
  type: 'field',
  topics: (row, wanted) => row.topics.includes('*') || fieldHolds(row.topics, wanted),
};

function view({ failures: _, ...row }: OutpostDestinationRow): OutpostDestination {
  if (row.type === 'webhook') return row;
  const masked = Object.entries(row.credentials).map(([name, value]) => [name, `${value.slice(0, 4)}********`]);
  return { ...row, credentials: Object.fromEntries(masked) };
}

function check(hub: Hub, row: OutpostDestinationRow): void {
  requireTopics(row.topics, row.tenant_id === null ? OPERATOR_TOPICS : settingsOf(hub).TOPICS);
  const missing = (['config', 'credentials'] as const).flatMap((part) =>
    (DESTINATION_TYPES.get(row.type)?.[part] ?? [])
      .filter((name) => !name.endsWith('?') && !row[part][name])
      .map((name) => `${part}.${name} is required for ${row.type}`),
  );
  if (missing.length > 0) throw invalid(...missing);
  const url = row.config.url ?? row.config.queue_url;
  if (url !== undefined && !z.url({ protocol: /^https?$/ }).safeParse(url).success)
    throw invalid(`"${url}" is not an HTTP URL`);
}

/** Makes a change, and tells operators if it altered what the tenant subscribes to. */
function subscribing<Result>(hub: Hub, tenantId: string | null, change: () => Result): Result {
  const tenant = hub.store.tenants.get(tenantId ?? '');
  if (!tenant) return change();
  const previous_topics = tenantView(hub, tenant).topics;
  const result = change();
  const { topics } = tenantView(hub, tenant);
  if (!isDeepStrictEqual(topics, previous_topics)) {
    tellOperators(hub, 'tenant.subscription.updated', tenant.id, { topics, previous_topics });
  }
  return result;
}

function create(hub: Hub, tenant_id: string | null, input: z.infer<typeof createSchema>): OutpostDestinationRow {
  const { id = newId(hub, 'des'), type, config = {}, filter = null, metadata = null, delivery_metadata = null } = input;
  if (hub.store.outpostDestinations.has(id)) throw badRequest(`The destination ${id} already exists`);
  if (destinationsOf(hub, tenant_id).length >= settingsOf(hub).MAX_DESTINATIONS_PER_TENANT) {
    throw badRequest('The tenant has as many destinations as it may');
  }
  const credentials = { ...(type === 'webhook' && { secret: newId(hub, 'whsec') }), ...input.credentials };
  const times = { created_at: timestamp(hub), updated_at: timestamp(hub), disabled_at: null };
  const topics = [input.topics].flat();
  const row = {
    id,
    tenant_id,
    type,
    topics,
    filter,
    config,
    credentials,
    metadata,
    delivery_metadata,
    failures: 0,
    ...times,
  };
  check(hub, row);
  return subscribing(hub, tenant_id, () => insert(hub.store.outpostDestinations, row));
}

function destinationEndpoints(path: string, whose: string, ownerOf: (call: Call) => string | null): Endpoint[] {
  const response = outpostDestinationSchema;
  const rowOf = (call: Call): OutpostDestinationRow => {
    const row = destinationsOf(call.hub, ownerOf(call)).find(({ id }) => id === call.param('id'));
    if (!row) throw notFound(`The destination ${call.param('id')}`);
    return row;
  };
  return [
    endpoint({
      route: `GET /${path}`,
      summary: `List the destinations of ${whose}`,
      query: Object.keys(filters),
      response: z.array(response),
      run: (call) => filterRows(call.hub, destinationsOf(call.hub, ownerOf(call)), filters, call.query).map(view),
    }),
    endpoint({
      route: `POST /${path}`,
      summary: `Add a destination for ${whose}`,
      body: createSchema,
      response,
      status: 201,
      run: (call) => view(create(call.hub, ownerOf(call), call.body)),
    }),
    endpoint({ route: `GET /${path}/:id`, summary: 'Get one destination', response, run: (call) => view(rowOf(call)) }),
    endpoint({
      route: `PATCH /${path}/:id`,
      summary: 'Update a destination. topics replaces the list, and config and credentials are merged',
      body: createSchema.omit({ id: true }).partial(),
      response,
      run(call) {
        const row = rowOf(call);
        const { type = row.type, topics = row.topics, config, credentials, ...rest } = call.body;
        if (type !== row.type) throw invalid("a destination's type cannot be changed");
        const merged = { config: { ...row.config, ...config }, credentials: { ...row.credentials, ...credentials } };
        const changed = { ...row, ...rest, ...merged, topics: [topics].flat() };
        check(call.hub, changed);
        return view(subscribing(call.hub, row.tenant_id, () => update(call.hub, row, changed)));
      },
    }),
    endpoint({
      route: `DELETE /${path}/:id`,
      summary: 'Delete a destination',
      response: successSchema,
      run(call) {
        const { id, tenant_id } = rowOf(call);
        return { success: subscribing(call.hub, tenant_id, () => call.hub.store.outpostDestinations.delete(id)) };
      },
    }),
    endpoint({
      route: `PUT /${path}/:id/enable`,
      summary: 'Enable a destination',
      response,
      run: (call) => view(update(call.hub, rowOf(call), { disabled_at: null, failures: 0 })),
    }),
    endpoint({
      route: `PUT /${path}/:id/disable`,
      summary: 'Disable a destination',
      response,
      run: (call) => view(update(call.hub, rowOf(call), { disabled_at: timestamp(call.hub) })),
    }),
  ];
}

export const outpostDestinationEndpoints = [
  ...destinationEndpoints('tenants/:tenant_id/destinations', 'a tenant', ({ hub, param }) => {
    return rowById(hub, hub.store.tenants, param('tenant_id')).id;
  }),
  ...destinationEndpoints(
    'operator-events/destinations',
    `operator events (${OPERATOR_TOPICS.join(', ')})`,
    () => null,
  ),
];
