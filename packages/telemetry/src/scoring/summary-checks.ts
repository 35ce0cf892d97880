import type { CheckResult } from '#core';
import { type Finding, mentions } from '#findings';

/**
 * A name for which a finding has no field, such as a build's version, is in its summary. It is a guard, since a summary
 * that lists everything would otherwise earn it for nothing.
 */
export function checkSummary(name: string, finding: Finding | undefined, wanted: string): CheckResult {
  const passed = mentions(finding?.summary.replace(/\bv(?=\d)/gi, ''), wanted);
  return { name, passed, guard: true, expected: wanted, found: finding?.summary ?? 'nothing' };
}
