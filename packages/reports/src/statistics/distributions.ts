/// <reference path="./jstat.d.ts" />
import jStat from 'jstat';

export const normalQuantile = (p: number): number => jStat.normal.inv(p, 0, 1);

/** The multiple of a standard error that a two-sided interval spans when it may miss with chance `alpha`. */
export const criticalT = (alpha: number, degrees: number): number => -jStat.studentt.inv(alpha / 2, degrees);

export const twoSidedP = (t: number, degrees: number): number => 2 * jStat.studentt.cdf(-Math.abs(t), degrees);
