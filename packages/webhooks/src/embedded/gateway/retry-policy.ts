import { MAX_AUTOMATIC_RETRIES } from '../limits.ts';
import type { Outcome } from '../model/receiver.ts';
import type { RetryRule } from '../model/rules.ts';

const DEFAULT_COUNT = 5;
const DEFAULT_INTERVAL_MS = 3_600_000;
const LONGEST_WAIT_MS = 7 * 24 * 3_600_000;

function covers(code: string, status: number): boolean {
  const [low = 0, high = low] = (code.match(/\d+/g) ?? []).map(Number);
  if (code.startsWith('>')) return status > low || (code.includes('=') && status === low);
  if (code.startsWith('<')) return status < low || (code.includes('=') && status === low);
  return status >= low && status <= high;
}

function isRetried(codes: string[], status: number): boolean {
  const wanted = codes.filter((code) => !code.startsWith('!'));
  if (codes.some((code) => code.startsWith('!') && covers(code, status))) return false;
  return wanted.length === 0 || wanted.some((code) => covers(code, status));
}

/** How long until the next automatic attempt after a failure, or undefined when there is none. */
export function retryDelayMs(
  rule: RetryRule | undefined,
  retriesSoFar: number,
  { status, headers }: Pick<Outcome, 'status' | 'headers'>,
): number | undefined {
  if (!rule || retriesSoFar >= MAX_AUTOMATIC_RETRIES) return undefined;
  const askedSeconds = Number(headers['retry-after'] || Number.NaN);
  if (askedSeconds < 0) return undefined;
  if (askedSeconds >= 0) return Math.min(askedSeconds * 1000, LONGEST_WAIT_MS);
  if (retriesSoFar >= (rule.count ?? DEFAULT_COUNT)) return undefined;
  if (status !== null && !isRetried(rule.response_status_codes ?? [], status)) return undefined;
  const growth = rule.strategy === 'exponential' ? 2 ** retriesSoFar : 1;
  return Math.min((rule.interval ?? DEFAULT_INTERVAL_MS) * growth, LONGEST_WAIT_MS);
}
