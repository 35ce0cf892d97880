import { z } from 'zod';
import type { Hub } from '../hub.ts';
import { MAX_PAGE_SIZE } from '../limits.ts';
import { isRecord } from '../payloads.ts';
import type { Query } from './endpoint.ts';
import { invalid, parseInput } from './errors.ts';

/** A list's filters: each is a row's own field, or a test of the row against what the query gives. */
export type Filters<Row> = Record<string, 'field' | ((row: Row, wanted: unknown, hub: Hub) => boolean)>;

export const PAGING = ['limit', 'order_by', 'dir', 'next', 'prev'];

const pagingSchema = z.object({
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(100),
  order_by: z.string().default('created_at'),
  dir: z.enum(['asc', 'desc']).default('desc'),
  next: z.string().optional(),
  prev: z.string().optional(),
});

export function pageSchema(row: z.ZodType): z.ZodType {
  return z.object({ models: z.array(row), count: z.number(), pagination: pagingSchema });
}

export function fields<Row>(...names: (keyof Row & string)[]): Filters<Row> {
  return Object.fromEntries(names.map((name) => [name, 'field']));
}

function magnitude(value: unknown): number {
  return typeof value === 'string' && /^\d{4}-\d\d/.test(value) ? Date.parse(value) : Number(value ?? Number.NaN);
}

const COMPARISONS = new Map<string, (value: unknown, operand: unknown) => boolean>([
  ['gt', (value, operand) => magnitude(value) > magnitude(operand)],
  ['gte', (value, operand) => magnitude(value) >= magnitude(operand)],
  ['lt', (value, operand) => magnitude(value) < magnitude(operand)],
  ['lte', (value, operand) => magnitude(value) <= magnitude(operand)],
  ['any', (value, operand) => (value !== null) === (String(operand) === 'true')],
  ['contains', (value, operand) => String(value).toLowerCase().includes(String(operand).toLowerCase())],
]);

/** A value, a list of values of which any will do, or comparisons such as `{gte: …}`. */
export function fieldHolds(value: unknown, wanted: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => fieldHolds(item, wanted));
  if (Array.isArray(wanted)) return wanted.some((choice) => fieldHolds(value, choice));
  if (!isRecord(wanted)) return String(wanted).split(',').includes(String(value));
  return Object.entries(wanted).every(([name, operand]) => {
    const compare = COMPARISONS.get(name);
    if (!compare) throw invalid(`"${name}" is no comparison; use ${[...COMPARISONS.keys()].join(', ')}`);
    return compare(value, operand);
  });
}

export function filterRows<Row extends object>(
  hub: Hub,
  rows: Iterable<Row>,
  filters: Filters<Row>,
  query: Query,
): Row[] {
  const used = Object.entries(filters).filter(([name]) => query[name] !== undefined && query[name] !== '');
  return [...rows].filter((row) =>
    used.every(([name, test]) =>
      test === 'field' ? fieldHolds(Reflect.get(row, name), query[name]) : test(row, query[name], hub),
    ),
  );
}

/** One page of rows that are given in order of creation. Cursors are row ids. */
export function page<Row extends { id: string }>(
  rows: Row[],
  query: Query,
  view: (row: Row) => unknown = (row) => row,
): object {
  const { limit, order_by, dir, next, prev } = parseInput(pagingSchema, query, 'query');
  const keyOf = (row: Row): string => String(Reflect.get(row, order_by) ?? '');
  const sorted = rows.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  if (dir === 'desc') sorted.reverse();
  const cursor = sorted.findIndex((row) => row.id === (next || prev));
  if ((next || prev) && cursor < 0) throw invalid('query: the cursor is not in this list; start again without it');
  const start = prev && !next ? Math.max(0, cursor - limit) : cursor + 1;
  const end = prev && !next ? cursor : start + limit;
  const shown = sorted.slice(start, end);
  return {
    models: shown.map((row) => view(row)),
    count: shown.length,
    pagination: {
      order_by,
      dir,
      limit,
      next: end < sorted.length ? shown.at(-1)?.id : undefined,
      prev: start > 0 ? shown[0]?.id : undefined,
    },
  };
}
