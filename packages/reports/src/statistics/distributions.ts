import { normal, studentt } from 'jstat';

export const normalQuantile = (p: number): number => normal.inv(p, 0, 1);

/** Each is found by iteration, and a report asks for the same few many times. */
const criticalValues = new Map<string, number>();

/** The multiple of a standard error that a two-sided interval spans when it may miss with chance `alpha`. */
export function criticalT(alpha: number, degrees: number): number {
  const key = `${alpha} ${degrees}`;
  const value = criticalValues.get(key) ?? -studentt.inv(alpha / 2, degrees);
  criticalValues.set(key, value);
  return value;
}

export const twoSidedP = (t: number, degrees: number): number => 2 * studentt.cdf(-Math.abs(t), degrees);
