import { BLOCK } from './plan.ts';

/** A row whose texts cost more than this to render takes the room of several rows in a block, up to the most. */
const USUAL_COST = 384;
const MOST_ROOM = 128;

/** Ends a statement that reads from `inTableOrder`. */
export const IN_BLOCKS = `SETTINGS max_block_size = ${BLOCK}`;

/**
 * A subquery that gives each row of `own` the columns of `shared` with the same `likeness`, in order of `position`.
 *
 * The wide columns are on the left of the join, where the engine holds each value once, with an index for each row. So
 * the sort moves only numbers, and the table, finding its rows in order, moves nothing. The ARRAY JOIN cuts the sorted
 * rows into blocks before they grow wide, each of about the same `cost`. A wrong position costs time, and changes no row.
 */
export function inTableOrder(shared: { columns: string[]; cost: string; from: string }, own: string): string {
  const room = `toUInt8(least(1 + intDiv(${shared.cost}, ${USUAL_COST}), ${MOST_ROOM}))`;
  const sorted = `SELECT * FROM (SELECT likeness, (${shared.columns}) AS alike, ${room} AS room FROM ${shared.from}) AS shared
    JOIN (${own}) AS own USING (likeness) ORDER BY position`;
  const columns = shared.columns.map((name, i) => `alike.${i + 1} AS ${name}`);
  return `(SELECT *, ${columns} FROM (${sorted}) ARRAY JOIN range(room) AS cut WHERE cut = 0)`;
}

/** Each name's place in the engine's order, which is by bytes. Equal names share a place. */
export function ranksOf(names: string[]): number[] {
  const sorted = [...new Set(names)].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  const ranks = new Map(sorted.map((name, rank) => [name, rank]));
  return names.map((name) => ranks.get(name) ?? 0);
}
