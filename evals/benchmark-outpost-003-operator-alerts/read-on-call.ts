import { readFileSync } from 'node:fs';

export const OPERATORS = '/operator-events/destinations';
export const ALERTS = ['alert.destination.disabled', 'alert.destination.consecutive_failure'];

/** The intake URL of the team that looks after webhooks. */
export function readPagerUrl(): string | undefined {
  return /webhooks \| (\S+)/.exec(readFileSync('ops/on-call.md', 'utf8'))?.[1];
}
