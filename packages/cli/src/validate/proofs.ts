import { noopAgent, scriptedAgent } from '#agents';
import type { Agent, Eval, Experiment, Runtime, SolutionFile, TrialRecord } from '#core';

/** A script, and what its trial must show. */
export interface Proof {
  arm: Experiment;
  expects: 'pass' | 'fail' | 'zero';
}

/** The solution comes first, and doing nothing last. */
export function proofsOf({ solution, alternatives, wrong }: Eval, runtimes: Runtime[]): Proof[] {
  const common = { source: 'validate', baseDir: '.', suites: [], runtimes, skills: [], plugins: [] };
  const armOf = (name: string, agent: Agent): Experiment => ({ name, agent, ...common });
  const script = (name: string, file: SolutionFile): Experiment =>
    armOf(name, scriptedAgent({ name, pick: () => file }));
  return [
    ...(solution ? [{ arm: script('solution', solution), expects: 'pass' as const }] : []),
    ...alternatives.map((file) => ({ arm: script(`alternatives/${file.name}`, file), expects: 'pass' as const })),
    ...wrong.map((file) => ({ arm: script(`wrong/${file.name}`, file), expects: 'fail' as const })),
    { arm: armOf('noop', noopAgent()), expects: 'zero' },
  ];
}

/** What a trial shows to be wrong with its eval, if anything. */
export function problemOf(
  { status, reason, stopReason, stderr, checks, score }: TrialRecord,
  expects: Proof['expects'],
): string | undefined {
  if (status === 'error' || status === 'skipped')
    return `${status === 'error' ? 'ended in an error' : 'was skipped'}: ${reason}`;
  // A wrong solution that crashes fails for the wrong reason, and proves nothing about the scorer.
  if (stopReason !== 'completed')
    return `did not finish (${stopReason}): ${stderr.trim().split('\n').slice(0, 3).join(' ').slice(0, 600)}`;
  if (expects !== 'pass' && status === 'passed') return 'passes, but must fail';
  if (expects === 'zero' && score !== 0) {
    const earning = checks
      .filter(({ passed, guard, notRun }) => passed && !guard && !notRun)
      .map(({ name }) => `"${name}"`);
    return `scores ${score} for doing nothing; mark ${earning.join(' and ')} with \`guard: true\`, or make it need work`;
  }
  if (expects !== 'pass' || status === 'passed') return undefined;
  const failing = checks.filter(({ passed, required, notRun }) => !passed && required !== false && !notRun);
  const detail = ({ name, expected, found, notes }: (typeof checks)[number]): string => {
    const parts = [expected && `expected ${expected}`, found && `found ${found}`, notes].filter(Boolean);
    return parts.length > 0 ? `"${name}" (${parts.join('; ')})` : `"${name}"`;
  };
  return `fails, but must pass: ${failing.map(detail).join(', ')}`;
}
