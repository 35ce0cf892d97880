import { type BenchRow, median, peakOf } from '../row.ts';

const MOST_GROWTH = 12;
/** Below this, a difference in CPU time is the garbage collector's doing. */
const NOISE_MS = 5;

export interface Cost {
  cpuMs: number;
  peakMemoryMb: number | null;
}

/** The repeats of each piece of work at one size. */
export type Costs = Map<string, Cost[]>;

export function addCost(
  costs: Costs,
  name: string,
  cost: { cpuMs: number | null; peakMemoryMb?: number | null },
): void {
  const { cpuMs, peakMemoryMb = null } = cost;
  if (cpuMs === null) throw new Error('CPU time is read from /proc, so this needs Linux');
  costs.set(name, [...(costs.get(name) ?? []), { cpuMs, peakMemoryMb }]);
}

/** Each piece of work at ten times the usual size, beside the usual size, the costliest first. */
export async function growthOf(measure: (times: number) => Promise<Costs>, mostMs?: number): Promise<BenchRow[]> {
  const [usual, large] = [await measure(1), await measure(10)];
  const middle = (costs: Cost[] = []): number => median(costs.map(({ cpuMs }) => cpuMs));
  const rows = [...large].map(([name, costs]): BenchRow => {
    const [ours, baseline] = [middle(costs), middle(usual.get(name))];
    return {
      name,
      ours,
      baseline,
      unit: 'CPU ms',
      ratio: ours / baseline,
      target: `at most ${MOST_GROWTH}×${mostMs ? `, under ${mostMs} ms` : ''}`,
      met: ours <= MOST_GROWTH * baseline + NOISE_MS && ours < (mostMs ?? Infinity),
      peakMemoryMb: peakOf(costs) ?? undefined,
    };
  });
  return rows.sort((a, b) => b.ours - a.ours);
}
