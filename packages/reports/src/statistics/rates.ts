import { criticalT, normalQuantile } from './distributions.ts';
import { clamp, type Interval, mean, standardError, sum } from './moments.ts';

const Z_95 = normalQuantile(0.975);

/** One eval's scored runs. */
export interface Tally {
  passed: number;
  scored: number;
}

/** C(some, k) / C(all, k), as a product so that it cannot overflow. */
function chanceAllAmong(some: number, all: number, k: number): number {
  let chance = 1;
  for (let i = 0; i < k; i++) chance *= Math.max(0, some - i) / (all - i);
  return chance;
}

/** The unbiased chance that at least one of k runs passes. It needs k scored runs. */
export const passAtK = ({ passed, scored }: Tally, k: number): number => 1 - chanceAllAmong(scored - passed, scored, k);

/** The unbiased chance that all of k runs pass. It needs k scored runs. */
export const passHatK = ({ passed, scored }: Tally, k: number): number => chanceAllAmong(passed, scored, k);

/** Wilson's 95% interval for a rate seen in `n` independent trials. */
export function wilson(rate: number, n: number): Interval {
  const z2 = Z_95 ** 2;
  const centre = rate + z2 / (2 * n);
  const half = Z_95 * Math.sqrt((rate * (1 - rate)) / n + z2 / (4 * n * n));
  return [rate === 0 ? 0 : (centre - half) / (1 + z2 / n), rate === 1 ? 1 : (centre + half) / (1 + z2 / n)];
}

/**
 * The mean of the evals' own rates, with a 95% interval. Repeats of an eval are not independent, so Wilson's interval
 * is given an effective size (after Korn and Graubard, 1998) between the number of evals and the number of runs.
 */
export function passRate(evals: readonly Tally[]): { rate: number; interval: Interval } {
  const rates = evals.map(({ passed, scored }) => passed / scored);
  const rate = mean(rates);
  if (evals.length === 1) return { rate, interval: wilson(rate, sum(evals.map(({ scored }) => scored))) };

  const ifIndependent = evals.length ** 2 / sum(evals.map(({ scored }) => 1 / scored));
  const spread = rate * (1 - rate);
  const byVariance = spread === 0 ? 0 : Math.min(ifIndependent, spread / standardError(rates) ** 2);
  const effective = byVariance * (Z_95 / criticalT(0.05, evals.length - 1)) ** 2;
  return { rate, interval: wilson(rate, clamp(effective, evals.length, ifIndependent)) };
}
