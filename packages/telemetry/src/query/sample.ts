import type { Database } from '../engine/database.ts';
import type { Source } from './sources.ts';

const SAMPLE_ROWS = 100_000;
const SAMPLE_GRANULES = 512;
/**
 * The engine decodes a column 8,192 rows at a time, so a sample that has a row in every such granule costs as much as the
 * whole table. The hash gives each part its own phase, so that no service is skipped in all of them.
 */
const GRANULE = '(intHash32(_part_index) + intDiv(_part_offset, 8192))';

/** Some of the rows of a group. */
export interface Sample {
  /** The rows in the whole group. */
  matching: number;
  oneIn: number;
  /** Whether whole granules are left out. Each holds a stretch of one or a few operations. */
  skipsBlocks: boolean;
  /** SQL that is true of the sampled rows. */
  holds: string;
}

/** One row in so many, so that about `SAMPLE_ROWS` are left. */
export function strideFor(rows: number): number {
  return Math.max(1, Math.ceil(rows / SAMPLE_ROWS));
}

/** The choice is a hash, so it is the same every time. */
export const oneRowIn = (stride: number, { time }: Source): string =>
  `cityHash64(${time}, ServiceName) % ${stride} = 0`;

/** A sample of each group of a table's rows, small enough for reading all their attributes. Groups are SQL conditions. */
export function samplesOf<const Groups extends string[]>(
  database: Database,
  source: Source,
  groups: Groups,
  mostGranules?: number,
): Promise<{ [At in keyof Groups]: Sample }>;
export async function samplesOf(
  database: Database,
  source: Source,
  groups: string[],
  mostGranules = SAMPLE_GRANULES,
): Promise<Sample[]> {
  const sizes = groups.map((group) => `countIf(${group}), uniqIf(${GRANULE}, ${group})`);
  const { rows } = await database.table(`SELECT ${sizes.join(', ')} FROM ${source.table} WHERE ${groups.join(' OR ')}`);
  const figures = rows.flat().map(Number);
  return groups.map((group, at) => {
    const [matching = 0, granules = 0] = figures.slice(2 * at);
    // With powers of two, the granules of a thinner sample are among those of a thicker one, and are read once.
    const skip = 2 ** Math.ceil(Math.log2(Math.max(1, granules / mostGranules)));
    const stride = strideFor(matching / skip);
    const terms = [skip > 1 && `${GRANULE} % ${skip} = 0`, group, stride > 1 && oneRowIn(stride, source)];
    return { matching, oneIn: skip * stride, skipsBlocks: skip > 1, holds: `(${terms.filter(Boolean).join(' AND ')})` };
  });
}

/** What a result must say of the samples that it comes from, each under the name of its group. Nothing if all rows were read. */
export function caveatOf(samples: Record<string, Sample>): string | undefined {
  const thinned = Object.entries(samples).filter(([, { oneIn }]) => oneIn > 1);
  if (thinned.length === 0) return undefined;
  const read = thinned.map(([group, { oneIn }]) => `one in ${oneIn} of ${group}`).join(' and ');
  const missing = thinned.some(([, { skipsBlocks }]) => skipsBlocks)
    ? 'Whole blocks of rows were skipped, so a small service or a short burst may be missing or overstated'
    : 'Rare values may be missing';
  return `This is from a sample: ${read}. ${missing}. Narrow the filter or the time range, or count exactly with the table tool.`;
}
