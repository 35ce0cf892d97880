import { UNKNOWN } from './reports.ts';

function inUtc(options: Intl.DateTimeFormatOptions, suffix = '') {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (time: string | number | null | undefined): string => {
    const date = new Date(time ?? Number.NaN);
    return Number.isNaN(date.getTime()) ? UNKNOWN : `${format.format(date)}${suffix}`;
  };
}

export const day = inUtc({ dateStyle: 'medium' });
export const moment = inUtc({ dateStyle: 'medium', timeStyle: 'short' }, ' UTC');
export const clock = inUtc({ timeStyle: 'short' });

export const distinct = <T>(values: (T | null | undefined)[]): T[] => [
  ...new Set(values.flatMap((value) => value ?? [])),
];

/** `traceIds` and `max_turns` as "Trace ids" and "Max turns". */
export function humanise(key: string): string {
  const words = key
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
