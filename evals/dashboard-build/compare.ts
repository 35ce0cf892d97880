/** A tile's result. Its columns may have any names and order, and a real HyperDX gives large counts as text. */
export interface Result {
  columns: string[];
  rows: unknown[][];
}

/** How a tile's figure may differ from the truth: the units it may be in, and the share by which it may be off. */
export interface Leeway {
  scales: number[];
  share: number;
  /** Or by this much, in the truth's own unit. */
  gap?: number;
}

const numberIn = (cell: unknown): number => (cell === null || cell === '' ? Number.NaN : Number(cell));
const timeIn = (cell: unknown): number =>
  /^\d{4}-\d\d-\d\d[T ]/.test(String(cell))
    ? Date.parse(`${String(cell).slice(0, 19).replace(' ', 'T')}Z`)
    : Number.NaN;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
/** An empty bucket may be filled in with 0, and is no part of a mean of latencies. */
export const mean = (values: number[]): number => sum(values) / values.filter((value) => value !== 0).length;

/** The width of a time series' buckets, in seconds, or undefined if it is not one. */
export function stepOf({ columns, rows }: Result): number | undefined {
  const at = columns.findIndex((_, column) => !Number.isNaN(timeIn(rows[0]?.[column])));
  const times = [...new Set(rows.map((row) => timeIn(row[at])))].sort((a, b) => a - b);
  const gaps = times.slice(1).map((time, before) => time - (times[before] ?? 0));
  return at < 0 || gaps.length === 0 ? undefined : Math.min(...gaps) / 1000;
}

/** Each way of reading a result as one figure for each label. With the one label '', the result has no groups. */
export function readings(
  { columns, rows }: Result,
  labels: string[],
  fold: (values: number[]) => number,
): Map<string, number>[] {
  const places = columns.map((_, at) => at);
  const figure = (from: unknown[][], at: number): number =>
    fold(from.map((row) => numberIn(row[at])).filter(Number.isFinite));
  const numeric = places.filter((at) => rows.some((row) => Number.isFinite(numberIn(row[at]))));
  if (labels.join() === '') return numeric.map((at) => new Map([['', figure(rows, at)]]));
  // A route may come with its method in front.
  const labelOf = (cell: unknown): string => labels.find((label) => `${cell}`.endsWith(` ${label}`)) ?? `${cell}`;
  const naming = places.filter((at) => rows.some((row) => labels.includes(labelOf(row[at]))));
  const byRow = naming.flatMap((key) =>
    numeric
      .filter((at) => at !== key)
      .map((at) => {
        const found = [...new Set(rows.map((row) => labelOf(row[key])))];
        return new Map(
          found.map((label) => [
            label,
            figure(
              rows.filter((row) => labelOf(row[key]) === label),
              at,
            ),
          ]),
        );
      }),
  );
  const byColumn = new Map(
    numeric.map((at) => [labels.find((label) => columns[at]?.includes(label)) ?? `${columns[at]}`, figure(rows, at)]),
  );
  return [...byRow, byColumn];
}

/** Whether a reading has the true figure for every label, all in one unit, and no figure for any other. */
export function agrees(
  reading: Map<string, number>,
  truth: Map<string, number>,
  { scales, share, gap = 0 }: Leeway,
): boolean {
  const labels = [...new Set([...truth.keys(), ...reading.keys()])];
  return scales.some((scale) =>
    labels.every((label) => {
      const expected = (truth.get(label) ?? 0) * scale;
      return Math.abs((reading.get(label) || 0) - expected) <= Math.max(share * expected, gap * scale);
    }),
  );
}

export function describe(figures: Map<string, number> | undefined): string {
  const parts = [...(figures ?? [])].map(([label, value]) => `${label} ${Number(value.toPrecision(5))}`.trim());
  return parts.slice(0, 12).join(', ') || 'no figures';
}
