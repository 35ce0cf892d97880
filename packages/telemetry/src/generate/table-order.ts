import { BLOCK } from './plan.ts';

/** A part costs as much to make as 10,000 rows do, and is opened again by every reader, so blocks are large. */
const MOST_BLOCK_ROWS = 2 ** 17;
/** Rendering holds a block's texts about four times over. */
const MOST_BLOCK_TEXT_BYTES = 48 * 2 ** 20;

/** How many rows fit in a block, if the texts of a row come to at most so many bytes. */
export const blockRowsFor = (rowBytes: number): number =>
  Math.min(MOST_BLOCK_ROWS, Math.ceil(MOST_BLOCK_TEXT_BYTES / rowBytes));

/** Ends a statement that reads from `inTableOrder`. */
export const IN_BLOCKS = `SETTINGS max_block_size = ${BLOCK}`;

/**
 * A subquery that gives each row of `own` the columns of `shared` with the same `likeness`, in order of `position`.
 *
 * The wide columns are on the left of the join, where the engine holds each value once, with an index for each row. So
 * the sort moves only numbers, and the table, finding its rows in order, moves nothing. The ARRAY JOIN cuts the sorted
 * rows into blocks before they grow wide. A wrong position costs time, and changes no row.
 */
export function inTableOrder(shared: { columns: string[]; from: string }, own: string): string {
  const sorted = `SELECT * FROM (SELECT likeness, (${shared.columns}) AS alike FROM ${shared.from}) AS shared
    JOIN (${own}) AS own USING (likeness) ORDER BY position`;
  return `(SELECT *, ${shared.columns.map((name, i) => `alike.${i + 1} AS ${name}`)} FROM (${sorted}) ARRAY JOIN [0] AS cut)`;
}

/** Each name's place in the engine's order, which is by bytes. Equal names share a place. */
export function ranksOf(names: string[]): number[] {
  const sorted = [...new Set(names)].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  const ranks = new Map(sorted.map((name, rank) => [name, rank]));
  return names.map((name) => ranks.get(name) ?? 0);
}
