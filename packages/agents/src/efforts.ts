import { effortProblem, type Model, thinkingBudget } from '#core';
import type { Review } from './review.ts';

export function reviewEffort(model: Model, effort: string | undefined): Partial<Review> {
  const problem = effortProblem(model, effort);
  if (problem) return { problems: [problem] };
  const budget = thinkingBudget(model, effort);
  return budget ? { notes: [`${model.id} has no effort setting, so ${effort} means ${budget} thinking tokens.`] } : {};
}
