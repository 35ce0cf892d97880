/** Milliseconds, or parts that add up, such as `{ hours: 1, minutes: 30 }`. */
export type Duration = number | { days?: number; hours?: number; minutes?: number; seconds?: number };

export function millisecondsOf(duration: Duration): number {
  if (typeof duration === 'number') return duration;
  const { days = 0, hours = 0, minutes = 0, seconds = 0 } = duration;
  return (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
}
