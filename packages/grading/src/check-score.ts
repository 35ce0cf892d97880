import type { CheckResult } from '#core';

const weightOf = (checks: readonly CheckResult[]): number =>
  checks.reduce((sum, check) => sum + (check.weight ?? 1), 0);

/** The weighted share of checks earned, or null when none that carries weight was tried. */
export function checkScore(checks: readonly CheckResult[]): number | null {
  const tried = checks.filter((check) => check.notRun === undefined);
  const total = weightOf(tried);
  if (total === 0) return null;
  const work = tried.filter((check) => !check.guard);
  const workEarned = weightOf(work.filter((check) => check.passed));
  if (workEarned === 0) return 0;
  const guardsKept = weightOf(tried.filter((check) => check.guard && check.passed));
  return (workEarned + guardsKept * (workEarned / weightOf(work))) / total;
}
