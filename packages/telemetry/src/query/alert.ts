import { z } from 'zod';
import type { Database } from '../engine/database.ts';
import { buildChart } from './build-chart.ts';
import { type Chart, chartShape } from './chart.ts';
import { filterShape } from './filter.ts';
import { BadQuery } from './fragment.ts';
import type { Scope } from './scope.ts';
import { parseTime } from './time-range.ts';

export const alertInputSchema = z.strictObject({
  name: z.string().min(1).max(200),
  ...chartShape,
  ...filterShape,
  thresholdType: z.enum(['above', 'below']),
  threshold: z.number(),
  intervalMinutes: z.int().min(1).max(60).default(1).describe('The length of each window.'),
  consecutive: z.int().min(1).max(60).default(1).describe('How many windows in a row must breach before it fires.'),
  message: z.string().max(2000).optional(),
});
export type AlertInput = z.infer<typeof alertInputSchema>;

export const ALERT_HELP =
  'An alert watches one value: its only select item, the ratio of two, or its one formula. Time is cut into windows ' +
  'of intervalMinutes, and each is judged when it ends. With groupBy, each group fires by itself. A window with no ' +
  'rows is 0 for a count or sum; otherwise it has no value, and does not breach.';

/** A stretch in which an alert was firing. Times are milliseconds since the Unix epoch. */
export interface Firing {
  group: unknown[];
  firedAt: number;
  /** Null if it was still firing when the data ended. */
  resolvedAt: number | null;
  /** The value furthest beyond the threshold. */
  worst: number;
}

export function alertChart(alert: AlertInput): Chart {
  const formulas = alert.formulas?.length ?? 0;
  if (formulas > 1 || (formulas === 0 && !alert.asRatio && alert.select.length > 1)) {
    throw new BadQuery('an alert watches one value; give one select item, two with asRatio, or one formula');
  }
  return { ...alert, stepSeconds: alert.intervalMinutes * 60 };
}

/** When an alert would have fired. Only whole windows are judged. */
export async function replayAlert(database: Database, alert: AlertInput, scope: Scope): Promise<Firing[]> {
  const step = alert.intervalMinutes * 60_000;
  const range = { start: Math.ceil(scope.range.start / step) * step, end: Math.floor(scope.range.end / step) * step };
  const { sql, keyCount } = buildChart(alertChart(alert), { ...scope, range });
  const groups = new Map<string, Map<number, unknown>>(keyCount === 1 ? [['[]', new Map()]] : []);
  for (const row of (await database.table(sql)).rows) {
    const key = JSON.stringify(row.slice(1, keyCount));
    groups.set(key, (groups.get(key) ?? new Map()).set(parseTime(row[0]), row.at(-1)));
  }
  const totals =
    !alert.formulas?.length && !alert.asRatio && /^(count|sum|increase)/.test(alert.select[0]?.aggFn ?? '');
  const direction = alert.thresholdType === 'above' ? 1 : -1;
  const firings: Firing[] = [];
  for (const [key, values] of groups) {
    let breaches: number[] = [];
    let open: Firing | undefined;
    for (let start = range.start; start < range.end; start += step) {
      const value = Number(values.get(start) ?? (totals ? 0 : Number.NaN));
      breaches = (value - alert.threshold) * direction > 0 ? [...breaches.slice(-alert.consecutive), value] : [];
      if (breaches.length >= alert.consecutive) {
        if (!open) {
          open = { group: JSON.parse(key), firedAt: start + step, resolvedAt: null, worst: value };
          firings.push(open);
        }
        open.worst = (direction > 0 ? Math.max : Math.min)(open.worst, ...breaches);
      } else if (open) {
        open.resolvedAt = start + step;
        open = undefined;
      }
    }
  }
  return firings.sort((a, b) => a.firedAt - b.firedAt);
}
