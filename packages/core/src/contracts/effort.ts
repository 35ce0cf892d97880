import { either } from '../formats/suggest.ts';
import { lacksReasoning, type Model } from './model.ts';

const BASIC = ['low', 'medium', 'high'];

/** Thinking tokens that stand in for effort on the Claude models that have no effort setting. */
const THINKING_BUDGETS: Record<string, number> = { low: 4_000, medium: 10_000, high: 31_999 };
const BEFORE_EFFORT = /^claude-(3|(haiku|sonnet)-4-5|(sonnet|opus)-4(-[01])?(-\d{8})?$)/;

/** The levels that a model's API knows. Claude Code would lower any other without saying so. */
export function effortLevels({ provider, id }: Model): string[] {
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

/** Why a model cannot take an effort, with the remedy. */
export function effortProblem(model: Model, effort: string | undefined): string | undefined {
  if (effort === undefined) return undefined;
  const levels = effortLevels(model);
  if (!levels.includes(effort)) return `effort is "${effort}", which ${model.id} does not take; use ${either(levels)}`;
  if (!lacksReasoning(model)) return undefined;
  return `effort is "${effort}", but ${model.id} does not reason; leave the effort out, or name a model that reasons`;
}

/** An effort as the AI SDK's provider for this model spells it. */
export function effortOptions(
  model: Model,
  effort: string | undefined,
): Record<string, string | boolean | { type: string; budgetTokens: number }> {
  if (effort === undefined) return {};
  // The SDK drops the effort of a model that it does not know to reason, unless it is forced.
  if (model.provider === 'openai') return { reasoningEffort: effort, forceReasoning: true };
  if (model.provider !== 'anthropic') return { reasoningEffort: effort };
  const budgetTokens = thinkingBudget(model, effort);
  return budgetTokens ? { thinking: { type: 'enabled', budgetTokens } } : { effort };
}
