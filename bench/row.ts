/** One line of `pnpm bench`: our figure beside a baseline measured in the same run. */
export interface BenchRow {
  name: string;
  ours: number;
  baseline: number;
  unit: string;
  /** `ours / baseline`. */
  ratio: number;
  /** In words, such as "at most 3×". */
  target: string;
  met: boolean;
  /** If a row gives none, it is the peak of its file's process and all that it started. Null where unknown. */
  peakMemoryMb?: number | null;
}

export type Benchmark = (options: { quick: boolean }) => Promise<BenchRow[]>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** The results of several runs of `work`, one after another. */
export async function repeat<T>(repeats: number, work: (round: number) => T | Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < repeats) results.push(await work(results.length));
  return results;
}

/** The median time of several runs of `work`, in milliseconds. */
export async function medianMs(repeats: number, work: () => unknown): Promise<number> {
  const times = await repeat(repeats, async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  });
  return median(times);
}

/** The highest of several runs' peaks. */
export function peakOf(runs: { peakMemoryMb: number | null }[]): number | null {
  return Math.max(...runs.map(({ peakMemoryMb }) => peakMemoryMb ?? 0)) || null;
}
