import { z } from 'zod';
import type { Method } from '../../client.ts';
import type { Hub } from '../hub.ts';
import { notFound, Refusal } from './errors.ts';

export type Query = Record<string, unknown>;

export interface Call<Body = unknown> {
  hub: Hub;
  /** A `:name` part of the path. */
  param(name: string): string;
  query: Query;
  body: Body;
}

/** One operation of an API. The router and the OpenAPI document are both made from these. */
export interface Endpoint<Body = unknown> {
  route: `${Method} /${string}`;
  summary: string;
  /** The names of the query parameters that it reads. */
  query?: readonly string[];
  body?: z.ZodType<Body>;
  response: z.ZodType;
  /** The default is 200. */
  status?: number;
  /** The JSON to answer with, or a whole `Response`. */
  run(call: Call<Body>): unknown;
}

/** Types `run` from the body's schema. */
export function endpoint<Body>(definition: Endpoint<Body>): Endpoint {
  return definition;
}

export const deletedSchema = z.object({ id: z.string() });
export const countSchema = z.object({ count: z.number() });

export function rowById<Row>(hub: Hub, table: Map<string, Row>, id: string): Row {
  const row = table.get(id);
  if (row) return row;
  throw hub.store.deletedIds.includes(id) ? new Refusal(410, 'GONE', `${id} was deleted`) : notFound(id);
}

/** Whether `include` asks for a field that is otherwise left out. */
export function includes(query: Query, field: string): boolean {
  return [query.include].flat().some((value) => typeof value === 'string' && value.split(',').includes(field));
}
