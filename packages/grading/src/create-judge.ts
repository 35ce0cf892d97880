import {
  ConfigError,
  type Criterion,
  effortOptions,
  effortProblem,
  type Model,
  modelName,
  redact,
  type Verdict,
} from '#core';
import { type Asker, type AskOptions, addCosts, createAsker } from './ask.ts';
import { blinder, type Hidden } from './blind.ts';
import { criterionQuestion, MEAN_SCALE, WEIGHTED_SCALE } from './questions.ts';

/** One written answer, and what to hold it against. */
export interface JudgeCase {
  prompt: string;
  answer: string;
  /** The truth for this trial, from its scorer. */
  facts?: string | null;
  criteria: readonly Criterion[];
  hide?: Hidden;
}

/** A batch's judge. `spentUsd` is what all its calls have cost so far, where prices are known. */
export interface Judge extends Asker {
  model: Model;
  effort: string | undefined;
  /** A failure of the judge is a verdict with a null score and an `error`. It rejects when the signal aborts. */
  verdictFor(answer: JudgeCase): Promise<Verdict>;
}

/** Refuses an effort that the judge cannot take, or that there is no judge for. */
export function checkJudgeEffort(model: Model | undefined, effort: string | undefined): void {
  if (effort === undefined) return;
  const problem = model ? effortProblem(model, effort) : 'the batch has no judge; pass --judge-model, or drop it';
  if (problem) throw new ConfigError(`--judge-effort: ${problem}`);
}

/** Makes a judge. Nothing is loaded or called until it is asked for a verdict. */
export function createJudge({ model, effort, ...options }: AskOptions & { model: Model; effort?: string }): Judge {
  const asker = createAsker(options);
  /** The effort is the batch's judge's alone, and wins over a scorer's own, which was written for no judge in particular. */
  const ask: Asker['ask'] = (asked, question, own) => {
    if (effort === undefined || modelName(asked) !== modelName(model)) return asker.ask(asked, question, own);
    const chosen = { ...own?.[model.provider], ...effortOptions(model, effort) };
    return asker.ask(asked, question, { ...own, [model.provider]: chosen });
  };

  async function verdictFor({ prompt, answer, facts, criteria, hide = {} }: JudgeCase): Promise<Verdict> {
    const scale = criteria.some(({ weight }) => weight !== undefined) ? WEIGHTED_SCALE : MEAN_SCALE;
    // The question is blinded too, or an answer would be marked down for lacking a name that was taken out of it.
    const blind = blinder(hide);
    const shown = (text: string): string => blind(redact(text));
    const material = { prompt: shown(prompt), facts: facts && shown(facts), answer: shown(answer) };

    const results = await Promise.all(
      criteria.map(async ({ name, text, weight = 1 }) => {
        // Silence would otherwise meet every criterion of the form "does not blame the wrong service".
        if (answer.trim() === '')
          return {
            name,
            weight,
            score: 0,
            reason: 'There is no written answer, so the judge was not asked.',
            costUsd: 0,
          };
        const { costUsd, ...outcome } = await ask(
          model,
          criterionQuestion({ ...material, criterion: shown(text) }, scale),
        );
        if ('error' in outcome) return { name, weight, score: null, reason: outcome.error, costUsd };
        return { name, weight, score: outcome.reply.score / scale.top, reason: outcome.reply.reason, costUsd };
      }),
    );

    const verdict = {
      model: modelName(model),
      ...(effort && { effort }),
      criteria: results.map(({ costUsd: _, ...criterion }) => criterion),
      costUsd: addCosts(results.map(({ costUsd }) => costUsd)),
    };
    const failed = results.find(({ score }) => score === null);
    if (failed) return { ...verdict, score: null, error: `${failed.reason} (on "${failed.name}")` };
    if (results.length === 0) return { ...verdict, score: null, error: 'the eval has no criteria' };
    const earned = results.reduce((sum, { score, weight }) => sum + (score ?? 0) * weight, 0);
    return { ...verdict, score: earned / results.reduce((sum, { weight }) => sum + weight, 0) };
  }

  return { ...asker, ask, model, effort, verdictFor };
}
