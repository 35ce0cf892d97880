import type { CheckResult } from '#core';
import type { Finding } from './finding.ts';

const words = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Whether two names differ only in letter case and punctuation. */
export function sameName(a: string | undefined, b: string): boolean {
  return a !== undefined && words(a).replaceAll(' ', '') === words(b).replaceAll(' ', '');
}

/** Whether the text holds the name as whole words, in any case and with any punctuation. */
export function mentions(text: string | undefined, name: string): boolean {
  return text !== undefined && (sameName(text, name) || ` ${words(text)} `.includes(` ${words(name)} `));
}

/**
 * Whether a field names one of the accepted spellings and none of its rivals, so that a list of candidates fails.
 * A rival that is only part of the accepted name, as `cart` is of `cart-db`, does not count.
 */
export function namesOnly(text: string | undefined, accepted: readonly string[], rivals: readonly string[]): boolean {
  if (text === undefined) return false;
  if (accepted.some((name) => sameName(text, name))) return true;
  const named = accepted.filter((name) => mentions(text, name));
  if (named.length === 0) return false;
  const isPart = (rival: string): boolean => named.some((name) => mentions(name, rival));
  return !rivals.some((rival) => mentions(text, rival) && !isPart(rival));
}

/** A check on one named field. With no `rivals` the field must be the name itself, and may not merely hold it. */
export function checkName(
  name: string,
  found: string | undefined,
  accepted: readonly string[],
  rivals?: readonly string[],
): CheckResult {
  const passed = rivals ? namesOnly(found, accepted, rivals) : accepted.some((spelling) => sameName(found, spelling));
  return { name, passed, expected: accepted.join(' or '), found: found ?? 'nothing' };
}

/** A check that a figure lies within a share of the true one, or within a fixed gap of it, whichever is wider. */
export function checkFigure(
  name: string,
  found: number | undefined,
  truth: number,
  tolerance: { share?: number; gap?: number },
): CheckResult {
  const allowed = Math.max(Math.abs(truth) * (tolerance.share ?? 0), tolerance.gap ?? 0);
  const round = (value: number): number => Number(value.toPrecision(4));
  return {
    name,
    passed: found !== undefined && Math.abs(found - truth) <= allowed,
    expected: `${round(truth)} ± ${round(allowed)}`,
    found: found === undefined ? 'nothing' : String(found),
  };
}

/** A check that the onset lies within some minutes of the true one. */
export function checkOnset(name: string, found: string | undefined, truth: Date, minutes: number): CheckResult {
  return {
    name,
    passed: found !== undefined && Math.abs(Date.parse(found) - truth.getTime()) <= minutes * 60_000,
    expected: `${truth.toISOString()} ± ${minutes} min`,
    found: found ?? 'nothing',
  };
}

/**
 * The one finding with one of these verdicts, and a guard that there is exactly one. With several, `finding` is
 * undefined, so that a spread of guesses earns nothing from the checks on it.
 */
export function soleFinding(
  findings: readonly Finding[],
  verdicts: readonly Finding['verdict'][] = ['incident'],
): { finding: Finding | undefined; check: CheckResult } {
  const filed = findings.filter((finding) => verdicts.includes(finding.verdict));
  const shown = findings.map((finding) => `${finding.verdict}${finding.service ? ` in ${finding.service}` : ''}`);
  return {
    finding: filed.length === 1 ? filed[0] : undefined,
    check: {
      name: 'one conclusion is filed, not several guesses',
      passed: filed.length === 1,
      guard: true,
      expected: `one finding with the verdict ${verdicts.join(' or ')}`,
      found: shown.join('; ') || 'no finding',
    },
  };
}
