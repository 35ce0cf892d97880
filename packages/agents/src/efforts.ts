import { either, lacksReasoning, type Model } from '#core';
import type { Review } from './review.ts';

const BASIC = ['low', 'medium', 'high'];

/** Thinking tokens that stand in for effort on the Claude models that have no effort setting. */
const THINKING_BUDGETS: Record<string, number> = { low: 4_000, medium: 10_000, high: 31_999 };
const BEFORE_EFFORT = /^claude-(3|(haiku|sonnet)-4-5|(sonnet|opus)-4(-[01])?(-\d{8})?$)/;

/** The levels that a model takes. Claude Code would lower any other without saying so. */
function levelsOf({ provider, id }: Model): string[] {
  if (provider !== 'anthropic') return ['none', 'minimal', ...BASIC, 'xhigh', 'max', 'ultra'];
  if (BEFORE_EFFORT.test(id) || id.startsWith('claude-opus-4-5')) return BASIC;
  return /^claude-\w+-4-6/.test(id) ? [...BASIC, 'max'] : [...BASIC, 'xhigh', 'max'];
}

/** The thinking budget to send in place of an effort, when the model takes no effort. */
export function thinkingBudget(model: Model, effort: string | undefined): number | undefined {
  return model.provider === 'anthropic' && effort && BEFORE_EFFORT.test(model.id)
    ? THINKING_BUDGETS[effort]
    : undefined;
}

export function reviewEffort(model: Model, effort: string | undefined): Partial<Review> {
  const levels = levelsOf(model);
  if (effort !== undefined && !levels.includes(effort)) {
    return { problems: [`effort is "${effort}", which ${model.id} does not take; use ${either(levels)}`] };
  }
  if (effort && lacksReasoning(model))
    return { notes: [`${model.id} does not reason, so effort has no effect on it.`] };
  const budget = thinkingBudget(model, effort);
  return budget ? { notes: [`${model.id} has no effort setting, so ${effort} means ${budget} thinking tokens.`] } : {};
}
