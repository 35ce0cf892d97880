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
  peakMemoryMb?: number;
}

export type Benchmark = (options: { quick: boolean }) => Promise<BenchRow[]>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** The median time of several runs of `work`, in milliseconds. */
export async function medianMs(repeats: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < repeats; i++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}
