import type { Compilation } from './compilation.ts';
import { slotsOf } from './draws.ts';
import { CHUNK } from './plan.ts';
import type { Source } from './sources.ts';
import { among } from './sql.ts';

/** A query with a row (`req`, `t`, `source`, `traits`) for each arrival from these sources in the chunk. */
export function arrivals(c: Compilation, sources: Source[]): string {
  const ids = sources.map(({ id }) => id);
  const items = [
    `${c.draws.hash('cell * 4294967296 + n', 'request')} AS req`,
    `opens + toInt64(${c.draws.hash('req', 'time')} % toUInt64(lasts)) AS t`,
    'source',
    ...c.traits.draw(sources, c.draws, c.lookups),
  ];
  return `SELECT ${items.join(', ')} FROM scratch_cells ARRAY JOIN range(arrivals) AS n
    WHERE chunk = ${CHUNK} AND ${among('source', ids)}`;
}

/** SQL for a weighted choice in which each source has weights of its own. The sources' ids must be consecutive. */
export function pickBySource<S extends Source>(
  c: Compilation,
  sources: S[],
  label: string,
  choicesOf: (source: S) => [value: number, weight: number][],
): string {
  const slots = sources.map((source) => slotsOf(choicesOf(source)));
  const sizes = slots.map(({ length }) => length);
  const starts = sizes.map((_, i) => sizes.slice(0, i).reduce((sum, size) => sum + size, 0));
  const own = (values: number[]): string => c.lookups.at(values, `source - ${sources[0]?.id}`);
  return c.lookups.at(slots.flat(), `${own(starts)} + ${c.draws.hash('req', label)} % ${own(sizes)}`);
}
