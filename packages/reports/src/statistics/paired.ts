import { criticalT, normalQuantile, twoSidedP } from './distributions.ts';
import { clamp, type Interval, mean, sum, sumOfSquares } from './moments.ts';

const POWER_Z = normalQuantile(0.8);
const MOST_EVALS = 100_000;
const MOST_RUNS = 1000;
/** Below this, a mean of differences is rounding error. */
const NOTHING = 1e-12;

/** What is known of a metric before any result is seen. */
export interface Scale {
  /** How far one pair may plausibly stray, even though every pair so far agrees. */
  swing: number;
  /** The size of difference worth looking for when the one seen is smaller. */
  smallest: number;
  /** The largest possible difference, if there is one. */
  limit?: number;
  /** A pair differs by -1, 0 or 1. */
  binary?: boolean;
}

/** What would find a true difference of this size four times in five. Null: no practical number would. */
interface Settle {
  difference: number;
  moreEvals: number | null;
  /** Of each eval. */
  moreRuns: number | null;
}

export interface PairedDifference {
  delta: number;
  /** Null for a single pair on a metric without bounds. */
  interval: Interval | null;
  /** Two-sided, and not adjusted for other comparisons. */
  p: number | null;
  /** Null once the interval excludes zero. */
  settle: Settle | null;
}

interface Design {
  /** Independent units: evals, or the runs of a lone eval. */
  units: number;
  variance: number;
  /** The harmonic mean of the pairs in a unit. */
  runs: number;
}

/**
 * A few units that agree do not show that all would. So the spread is never taken to be less than if two of them had
 * strayed, which for a pass rate over single runs is close to the rule of three.
 */
function errorOf({ units, variance, runs }: Design, scale: Scale): number {
  const squares = Math.max(variance * (units - 1), (2 * scale.swing ** 2) / runs);
  return Math.sqrt(squares / (units * (units - 1)));
}

/** Student's t is too bold on a handful of whole numbers without half a step of continuity correction. */
function correctionOf({ units, runs }: Design, scale: Scale): number {
  return scale.binary && runs === 1 ? 0.5 / units : 0;
}

function halfWidth(design: Design, scale: Scale, alpha: number): number {
  return criticalT(alpha, design.units - 1) * errorOf(design, scale) + correctionOf(design, scale);
}

/** The textbook power calculation: the units that find `difference` four times in five, if the variance is known. */
export function unitsNeeded(variance: number, difference: number, alpha: number): number {
  return Math.ceil(((normalQuantile(1 - alpha / 2) + POWER_Z) ** 2 * variance) / difference ** 2);
}

/** The least whole number above `from` that is enough, given that more is never worse. */
function fewest(from: number, most: number, enough: (count: number) => boolean): number | null {
  if (from >= most || !enough(most)) return null;
  let [low, high] = [from, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (enough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

function toSettle(evals: readonly number[][], design: Design, delta: number, scale: Scale, alpha: number): Settle {
  const difference = Math.max(Math.abs(delta), scale.smallest);
  // Pairs that all agree so far could not go on agreeing if pass rates truly differed by that much.
  const varianceOf = ({ variance, runs }: Design): number =>
    Math.max(variance, scale.binary ? (difference * (1 - difference)) / runs : 0);
  const finds = (planned: Design): boolean => {
    const variance = varianceOf(planned);
    const margin = POWER_Z * Math.sqrt(variance / planned.units);
    return halfWidth({ ...planned, variance }, scale, alpha) + margin < difference;
  };
  const beyond = (done: number, needed: number | null): number | null => (needed === null ? null : needed - done);
  // The verdict uses Student's t, which asks for a few more than the textbook does.
  const tooFew = Math.max(design.units, unitsNeeded(varianceOf(design), difference, alpha) - 1);
  const moreUnits = beyond(
    design.units,
    fewest(tooFew, MOST_EVALS, (units) => finds({ ...design, units })),
  );
  if (evals.length === 1) return { difference, moreEvals: null, moreRuns: moreUnits };

  // More runs shrink only the noise within an eval. With no repeats to tell, all of the spread is taken to be that.
  const repeats = sum(evals.map((pairs) => pairs.length - 1));
  const within = repeats === 0 ? design.variance : sum(evals.map(sumOfSquares)) / repeats;
  const noise = Math.min(design.variance, within / design.runs);
  const runsDone = Math.round(design.runs);
  const runsNeeded = fewest(runsDone, MOST_RUNS, (runs) =>
    finds({ units: design.units, runs, variance: design.variance - noise + (noise * design.runs) / runs }),
  );
  return { difference, moreEvals: moreUnits, moreRuns: beyond(runsDone, runsNeeded) };
}

/**
 * The mean of paired differences, given by eval, with an interval that misses with chance `alpha`. Each eval counts
 * once, which is the clustered standard error of Miller (arXiv:2411.00640) with the small-sample factor and Student's
 * t. It departs from that paper in `errorOf` and `correctionOf`, both of which only widen the interval.
 */
export function pairedDifference(evals: readonly number[][], scale: Scale, alpha: number): PairedDifference {
  const alone = evals.length === 1;
  const values = alone ? evals.flat() : evals.map(mean);
  const units = values.length;
  const design: Design = {
    units,
    variance: units > 1 ? sumOfSquares(values) / (units - 1) : 0,
    runs: alone ? 1 : 1 / mean(evals.map((pairs) => 1 / pairs.length)),
  };
  const centre = mean(values);
  const delta = Math.abs(centre) < NOTHING ? 0 : centre;
  const limit = scale.limit ?? Number.POSITIVE_INFINITY;
  const settle = (): Settle => toSettle(evals, design, delta, scale, alpha);
  if (units === 1) return { delta, interval: scale.limit ? [-limit, limit] : null, p: null, settle: settle() };

  const half = halfWidth(design, scale, alpha);
  const t = Math.max(0, Math.abs(delta) - correctionOf(design, scale)) / errorOf(design, scale);
  return {
    delta,
    interval: [clamp(delta - half, -limit, limit), clamp(delta + half, -limit, limit)],
    p: twoSidedP(t, units - 1),
    settle: Math.abs(delta) > half ? null : settle(),
  };
}
