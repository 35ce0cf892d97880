import { z } from 'zod';
import { BadQuery } from './fragment.ts';

/** From `start` up to but not including `end`, in milliseconds since the Unix epoch. */
export interface TimeRange {
  start: number;
  end: number;
}

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const STEPS_SECONDS = [15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400];
const AUTO_BUCKETS = 60;
const LAST_INSTANT = Date.UTC(2100, 0);

export const rangeShape = {
  startTime: z.string().optional().describe('ISO 8601, or relative such as -15m. The default is the oldest data.'),
  endTime: z.string().optional().describe('The default is now.'),
};

/** Reads a range. `data` gives the defaults, and its end is now. A time with no zone is in UTC. */
export function rangeOf(asked: { startTime?: string; endTime?: string }, data: TimeRange): TimeRange {
  const read = (text: string | undefined, field: string, fallback: number): number => {
    const given = text?.trim();
    if (!given) return fallback;
    if (given === 'now') return data.end;
    const [, amount, unit = ''] = /^(?:now)?-(\d+(?:\.\d+)?)([smhd])$/.exec(given) ?? [];
    const [, day, clock = '00:00', zone = 'Z'] =
      /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+) ?(Z|[+-]\d\d:?\d\d)?)?$/.exec(given) ?? [];
    const time = amount ? data.end - Number(amount) * (UNIT_MS[unit] ?? 0) : Date.parse(`${day}T${clock}${zone}`);
    if (time >= 0 && time < LAST_INSTANT) return Math.round(time);
    throw new BadQuery(`${field} is "${given}"; write it as ${new Date(data.end).toISOString()}, or as -15m`);
  };
  const range = {
    start: read(asked.startTime, 'startTime', data.start),
    end: read(asked.endTime, 'endTime', data.end),
  };
  if (range.start >= range.end) {
    throw new BadQuery(`startTime must come before endTime; the data runs from ${describeRange(data)}`);
  }
  return range;
}

export function describeRange({ start, end }: TimeRange): string {
  return `${new Date(start).toISOString()} to ${new Date(end).toISOString()}`;
}

export function instant(time: number): string {
  return `fromUnixTimestamp64Milli(${Math.round(time)})`;
}

/** A metric's point tells of the interval that ends at its time, so it belongs with what came just before. */
const isPointTime = (column: string): boolean => column.trim() === 'TimeUnix';

export function within(column: string, { start, end }: TimeRange): string {
  if (isPointTime(column)) return `(${column} > ${instant(start)} AND ${column} <= ${instant(end)})`;
  return `(${column} >= ${instant(start)} AND ${column} < ${instant(end)})`;
}

export function autoStepSeconds({ start, end }: TimeRange, atLeast = 0): number {
  const wanted = Math.max(atLeast, (end - start) / 1000 / AUTO_BUCKETS);
  return STEPS_SECONDS.find((step) => step >= wanted) ?? Math.ceil(wanted);
}

export function bucketOf(column: string, seconds: number): string {
  return `toStartOfInterval(toDateTime(${column})${isPointTime(column) ? ' - 1' : ''}, INTERVAL ${seconds} SECOND)`;
}

/** A time as ClickHouse prints it, in UTC, or in ISO 8601. */
export function parseTime(value: unknown): number {
  const [, day, clock, zone] = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)(Z)?$/.exec(String(value)) ?? [];
  return day ? Date.parse(`${day}T${clock}${zone ?? 'Z'}`) : Number.NaN;
}
