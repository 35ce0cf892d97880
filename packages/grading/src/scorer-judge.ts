import { AsyncLocalStorage } from 'node:async_hooks';
import { type Model, parseModel, redact } from '#core';
import { blinder, type Hidden } from './blind.ts';
import type { ProviderOptions } from './call-model.ts';
import type { Judge } from './create-judge.ts';
import { rubricQuestion } from './questions.ts';

const current = new AsyncLocalStorage<{ judge: Judge | undefined; hide: Hidden }>();

/** A scorer called `judge` in a batch that has none. The trial is skipped. */
export class NoJudgeError extends Error {
  override name = 'NoJudgeError';

  constructor() {
    super("this eval's scorer needs a judge and the batch has none; pass --judge-model");
  }
}

/** Runs a scorer so that its calls of `judge` reach this judge. */
export function withJudge<Result>(judge: Judge | undefined, run: () => Result, hide: Hidden = {}): Result {
  return current.run({ judge, hide }, run);
}

export interface JudgeRequest {
  /** What to assess, such as `serializeTranscript(ctx.transcript)`. */
  input: string;
  rubric: string;
  /** In place of the batch's judge: `provider/id`, or an AI SDK model, of which only the name is used. */
  model?: string | { provider: string; modelId: string };
  providerOptions?: ProviderOptions;
}

function modelFrom(model: NonNullable<JudgeRequest['model']>): Model {
  const name = typeof model === 'string' ? model : `${model.provider.split('.')[0]}/${model.modelId}`;
  return parseModel(name, 'judge({ model })');
}

/** For scorers: asks the batch's judge whether the input meets a rubric. A failed judge throws, and is never a "no". */
export async function judge({
  input,
  rubric,
  model,
  providerOptions,
}: JudgeRequest): Promise<{ passed: boolean; notes: string }> {
  const batch = current.getStore();
  if (!batch?.judge) throw new NoJudgeError();
  const blind = blinder(batch.hide);
  const question = rubricQuestion(blind(redact(input)), blind(redact(rubric)));
  const outcome = await batch.judge.ask(model ? modelFrom(model) : batch.judge.model, question, providerOptions);
  if ('error' in outcome) throw new Error(`the scorer's judge failed: ${outcome.error}`);
  return outcome.reply;
}
