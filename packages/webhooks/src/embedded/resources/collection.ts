import type { z } from 'zod';
import { countSchema, deletedSchema, type Endpoint, endpoint, type Query, rowById } from '../http/endpoint.ts';
import { Refusal } from '../http/errors.ts';
import { type Filters, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, rowsOf, timestamp, update } from '../hub.ts';

interface Named {
  id: string;
  name: string | null;
  updated_at: string;
}

/** A resource that users configure. Each has the same routes for listing, creating, upserting, changing and deleting. */
export interface Collection<Row extends Named, Input extends { name?: string | null }> {
  path: string;
  noun: string;
  table(hub: Hub): Map<string, Row>;
  input: z.ZodType<Input>;
  output: z.ZodType;
  filters: Filters<Row>;
  view(hub: Hub, row: Row, query: Query): unknown;
  /** The row that the input names. The default looks at the name alone. */
  find?(hub: Hub, input: Input): Row | undefined;
  create(hub: Hub, input: Input): Row;
  change(hub: Hub, row: Row, input: Input): Row;
  beforeDelete?(hub: Hub, row: Row): void;
}

type AnyInput = { name?: string | null };

export function findByName<Row extends Named>(
  table: Map<string, Row>,
  name: string | null | undefined,
): Row | undefined {
  return name ? rowsOf(table, (row) => row.name === name)[0] : undefined;
}

function find<Row extends Named, Input extends AnyInput>(
  of: Collection<Row, Input>,
  hub: Hub,
  input: Input,
): Row | undefined {
  return of.find ? of.find(hub, input) : findByName(of.table(hub), input.name);
}

export function upsert<Row extends Named, Input extends AnyInput>(
  of: Collection<Row, Input>,
  hub: Hub,
  input: Input,
): Row {
  const known = find(of, hub, input);
  return known ? of.change(hub, known, input) : of.create(hub, input);
}

export function remove(hub: Hub, table: Map<string, unknown>, id: string): void {
  table.delete(id);
  hub.store.deletedIds.push(id);
}

function refuseNamesake(noun: string, namesake: Named | undefined, ownId?: string): void {
  if (!namesake || namesake.id === ownId) return;
  const data = { id: namesake.id, resource_type: noun };
  throw new Refusal(409, 'RESOURCE_ALREADY_EXISTS', `The ${noun} "${namesake.name}" already exists`, data);
}

export function collectionEndpoints<Row extends Named, Input extends AnyInput>(of: Collection<Row, Input>): Endpoint[] {
  const { path, noun, input: body, output: response } = of;
  const filters = Object.keys(of.filters);
  const matching = (hub: Hub, query: Query): Row[] => filterRows(hub, of.table(hub).values(), of.filters, query);
  return [
    endpoint({
      route: `GET /${path}`,
      summary: `List ${noun}s`,
      query: [...filters, 'include', ...PAGING],
      response: pageSchema(response),
      run: ({ hub, query }) => page(matching(hub, query), query, (row) => of.view(hub, row, query)),
    }),
    endpoint({
      route: `GET /${path}/count`,
      summary: `Count ${noun}s`,
      query: filters,
      response: countSchema,
      run: ({ hub, query }) => ({ count: matching(hub, query).length }),
    }),
    endpoint({
      route: `POST /${path}`,
      summary: `Create one ${noun}`,
      body,
      response,
      run({ hub, body: input }) {
        refuseNamesake(noun, input.name ? find(of, hub, input) : undefined);
        return of.view(hub, of.create(hub, input), {});
      },
    }),
    endpoint({
      route: `PUT /${path}`,
      summary: `Create one ${noun}, or update the one with this name`,
      body,
      response,
      run: ({ hub, body: input }) => of.view(hub, upsert(of, hub, input), {}),
    }),
    endpoint({
      route: `GET /${path}/:id`,
      summary: `Get one ${noun}`,
      query: ['include'],
      response,
      run: ({ hub, param, query }) => of.view(hub, rowById(hub, of.table(hub), param('id')), query),
    }),
    endpoint({
      route: `PUT /${path}/:id`,
      summary: `Update one ${noun}. Fields left out keep their values`,
      body,
      response,
      run({ hub, param, body: input }) {
        const row = rowById(hub, of.table(hub), param('id'));
        if (!of.find) refuseNamesake(noun, findByName(of.table(hub), input.name), row.id);
        return of.view(hub, of.change(hub, row, input), {});
      },
    }),
    endpoint({
      route: `DELETE /${path}/:id`,
      summary: `Delete one ${noun}`,
      response: deletedSchema,
      run({ hub, param }) {
        const row = rowById(hub, of.table(hub), param('id'));
        of.beforeDelete?.(hub, row);
        remove(hub, of.table(hub), row.id);
        return { id: row.id };
      },
    }),
  ];
}

type Switchable = Named & { disabled_at: string | null };

/** Adds `disabled=false`, which leaves disabled rows out. */
export function withDisabled<Row extends Switchable>(filters: Filters<Row>): Filters<Row> {
  return { ...filters, disabled_at: 'field', disabled: (row, wanted) => String(wanted) === 'true' || !row.disabled_at };
}

/** Routes that disable and enable a row, and with it the rows that `dependents` gives. */
export function switchEndpoints<Row extends Switchable, Input extends AnyInput>(
  of: Collection<Row, Input>,
  dependents: (hub: Hub, row: Row) => Switchable[] = () => [],
): Endpoint[] {
  return Object.entries({ disable: true, enable: false, archive: true, unarchive: false }).map(([verb, disables]) =>
    endpoint({
      route: `PUT /${of.path}/:id/${verb}`,
      summary: `${disables ? 'Disable' : 'Enable'} one ${of.noun}`,
      response: of.output,
      run({ hub, param }) {
        const row = rowById(hub, of.table(hub), param('id'));
        const affected: Switchable[] = disables ? [row, ...dependents(hub, row)] : [row];
        for (const each of affected) update(hub, each, { disabled_at: disables ? timestamp(hub) : null });
        return of.view(hub, row, {});
      },
    }),
  );
}
