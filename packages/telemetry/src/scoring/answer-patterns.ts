import type { CheckResult } from '#core';

/** Something that the written answer should, or should not, say. */
export interface AnswerPattern {
  name: string;
  /** Text is read as a regular expression that ignores case. */
  pattern: RegExp | string;
  /** The default is 1. */
  weight?: number;
  /** The answer must not match. */
  negative?: boolean;
  /** With false, it counts in the score but a trial can pass without it. */
  required?: boolean;
}

const EXCERPT = 200;

/**
 * Checks on the written answer, such as `ctx.agentReport`. A negative pattern earns only in proportion to the other
 * checks, and is not met by an empty answer, so silence earns nothing.
 */
export function checkAnswer(answer: string, patterns: readonly AnswerPattern[]): CheckResult[] {
  const silent = answer.trim() === '';
  return patterns.map(({ name, pattern, weight, negative = false, required }) => {
    // A copy, because a global or sticky expression remembers where it last matched.
    const expression = typeof pattern === 'string' ? new RegExp(pattern, 'i') : new RegExp(pattern);
    const match = expression.exec(answer)?.[0];
    return {
      name,
      passed: !silent && (match === undefined) === negative,
      weight,
      required,
      guard: negative,
      expected: `${negative ? 'no' : 'a'} match for ${expression}`,
      found: silent ? 'no answer' : (match?.slice(0, EXCERPT) ?? 'no match'),
    };
  });
}
