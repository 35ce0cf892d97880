import { z } from 'zod';
import { endpoint, rowById } from '../http/endpoint.ts';
import { invalid } from '../http/errors.ts';
import { fields, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, insert, newId, rowsOf, timestamp, update } from '../hub.ts';
import {
  type OutpostDestinationRow,
  type OutpostTenant,
  stringsSchema,
  type TenantRow,
  tenantSchema,
} from '../model/outpost.ts';

export const successSchema = z.object({ success: z.boolean() });

/** A tenant's destinations, or with null those of operator events. */
export function destinationsOf(hub: Hub, tenantId: string | null): OutpostDestinationRow[] {
  return rowsOf(hub.store.outpostDestinations, ({ tenant_id }) => tenant_id === tenantId);
}

export function tenantView(hub: Hub, row: TenantRow): OutpostTenant {
  const own = destinationsOf(hub, row.id);
  return { ...row, destinations_count: own.length, topics: [...new Set(own.flatMap(({ topics }) => topics))].sort() };
}

const filters = fields<TenantRow>('id', 'created_at');

export const tenantEndpoints = [
  endpoint({
    route: 'GET /tenants',
    summary: 'List tenants. A tenant is one of your customers',
    query: [...Object.keys(filters), ...PAGING],
    response: pageSchema(tenantSchema),
    run: ({ hub, query }) =>
      page(filterRows(hub, hub.store.tenants.values(), filters, query), query, (row) => tenantView(hub, row)),
  }),
  endpoint({
    route: 'PUT /tenants/:tenant_id',
    summary: 'Create a tenant (201), or update it',
    body: z.object({ metadata: stringsSchema.nullish() }),
    response: tenantSchema,
    run({ hub, param, body: { metadata } }) {
      const id = param('tenant_id');
      const known = hub.store.tenants.get(id);
      if (known) return tenantView(hub, update(hub, known, { metadata }));
      if (id.length > 255) throw invalid("a tenant's id has at most 255 characters");
      const now = timestamp(hub);
      const row = insert(hub.store.tenants, { id, metadata: metadata ?? null, created_at: now, updated_at: now });
      return Response.json(tenantView(hub, row), { status: 201 });
    },
  }),
  endpoint({
    route: 'GET /tenants/:tenant_id',
    summary: 'Get one tenant',
    response: tenantSchema,
    run: ({ hub, param }) => tenantView(hub, rowById(hub, hub.store.tenants, param('tenant_id'))),
  }),
  endpoint({
    route: 'DELETE /tenants/:tenant_id',
    summary: 'Delete a tenant and its destinations. Its history stays',
    response: successSchema,
    run({ hub, param }) {
      const { id } = rowById(hub, hub.store.tenants, param('tenant_id'));
      for (const destination of destinationsOf(hub, id)) hub.store.outpostDestinations.delete(destination.id);
      return { success: hub.store.tenants.delete(id) };
    },
  }),
  endpoint({
    route: 'GET /tenants/:tenant_id/token',
    summary: "Get a token for a tenant's portal. This API does not accept it",
    response: z.object({ tenant_id: z.string(), token: z.string() }),
    run: ({ hub, param }) => ({
      tenant_id: rowById(hub, hub.store.tenants, param('tenant_id')).id,
      token: newId(hub, 'tok'),
    }),
  }),
  endpoint({
    route: 'GET /tenants/:tenant_id/portal',
    summary: "Get the address of a tenant's portal. This project serves no page there",
    query: ['theme'],
    response: z.object({ tenant_id: z.string(), redirect_url: z.string() }),
    run: ({ hub, param }) => ({
      tenant_id: rowById(hub, hub.store.tenants, param('tenant_id')).id,
      redirect_url: `${hub.origin}/portal?token=${newId(hub, 'tok')}`,
    }),
  }),
];
