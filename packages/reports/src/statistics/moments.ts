export type Interval = [low: number, high: number];

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function sumOfSquares(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2));
}

/** The standard error of the mean of independent values. NaN for fewer than two. */
export function standardError(values: readonly number[]): number {
  return Math.sqrt(sumOfSquares(values) / (values.length * (values.length - 1)));
}

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const known = (values: readonly (number | null)[]): number[] => values.filter((value) => value !== null);

/** The mean of the values that are known, or null if none is. */
export function knownMean(values: readonly (number | null)[]): number | null {
  const present = known(values);
  return present.length === 0 ? null : mean(present);
}

/** The sum of the values that are known, or null if none is. */
export function knownSum(values: readonly (number | null)[]): number | null {
  const present = known(values);
  return present.length === 0 ? null : sum(present);
}
