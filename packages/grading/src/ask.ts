import { join } from 'node:path';
import type PQueue from 'p-queue';
import {
  fingerprint,
  type Model,
  messageOf,
  modelName,
  readJson,
  redact,
  redactedJson,
  type Usage,
  writeAtomic,
} from '#core';
import type { ProviderOptions } from './call-model.ts';
import { type JudgeAccess, judgeEndpoint } from './judge-endpoint.ts';
import type { Question } from './questions.ts';

/** Calls for one question whose replies may be unreadable before it is a judge error. */
const ATTEMPTS = 3;
const CONCURRENT_CALLS = 8;

export interface AskOptions extends JudgeAccess {
  /** Where verdicts are kept. Omitted, they last only as long as this judge. */
  cacheDir?: string;
  /** Asks again, and replaces what the cache holds. */
  rerun?: boolean;
  /** Dollars for one call, or null when the price is unknown. */
  costOf?(model: Model, usage: Usage): number | null | Promise<number | null>;
  /** Held from before a call is sent until it has been charged. */
  underWay?(model: Model, text: string): Promise<Disposable | undefined>;
  /** Why no further call may be made, such as a cost cap. It becomes a judge error. */
  halted?(): string | undefined;
  signal?: AbortSignal;
}

/** `costUsd` is what this asking spent: 0 for a cached reply, and null when a price is unknown. */
export type Outcome<Reply> = { costUsd: number | null } & ({ reply: Reply } | { error: string });

export interface Asker {
  ask<Reply>(model: Model, question: Question<Reply>, providerOptions?: ProviderOptions): Promise<Outcome<Reply>>;
  spentUsd(): number;
}

/** The sum, which is unknown if any part is. */
export function addCosts(costs: readonly (number | null)[]): number | null {
  return costs.reduce<number | null>((sum, cost) => (sum === null || cost === null ? null : sum + cost), 0);
}

/** Puts questions to a model, with retries, a cache and a limit on calls at a time. */
export function createAsker(options: AskOptions): Asker {
  const asked = new Map<string, Promise<Outcome<unknown>>>();
  let queue: Promise<PQueue> | undefined;
  let spentUsd = 0;

  async function call(
    model: Model,
    question: Question<unknown>,
    providerOptions: ProviderOptions,
  ): Promise<Outcome<unknown>> {
    const costs: (number | null)[] = [];
    const failure = (error: string): Outcome<unknown> => ({ error: redact(error), costUsd: addCosts(costs) });
    const endpoint = judgeEndpoint(model.provider, options);
    if ('missing' in endpoint) return failure(`${modelName(model)} cannot be reached; set ${endpoint.missing}`);
    const { callModel } = await import('./call-model.ts');

    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const halted = options.halted?.();
      if (halted !== undefined) return failure(halted);
      using _ = await options.underWay?.(model, question.system + question.prompt);
      const usages: Usage[] = [];
      const request = { model, endpoint, question, providerOptions, signal: options.signal };
      const [result] = await Promise.allSettled([callModel(request, (usage) => usages.push(usage))]);
      for (const usage of usages) {
        const cost = (await options.costOf?.(model, usage)) ?? null;
        costs.push(cost);
        spentUsd += cost ?? 0;
      }
      options.signal?.throwIfAborted();
      if (result.status === 'rejected') return failure(messageOf(result.reason));
      const reply = question.reply.safeParse(result.value);
      if (reply.success) return { reply: reply.data, costUsd: addCosts(costs) };
    }
    return failure(`its verdict was unreadable, missing or out of range ${ATTEMPTS} times`);
  }

  async function recallOrCall(key: string, ...request: Parameters<typeof call>): Promise<Outcome<unknown>> {
    const path = options.cacheDir && join(options.cacheDir, `${key}.json`);
    // An entry that is absent or damaged only means asking again.
    const cached = path && !options.rerun ? await readJson(path, request[1].reply).catch(() => undefined) : undefined;
    if (cached !== undefined) return { reply: cached, costUsd: 0 };
    queue ??= import('p-queue').then(({ default: Queue }) => new Queue({ concurrency: CONCURRENT_CALLS }));
    const outcome = await (await queue).add(() => call(...request));
    if ('error' in outcome) asked.delete(key);
    else if (path) await writeAtomic(path, redactedJson(outcome.reply));
    return outcome;
  }

  return {
    spentUsd: () => spentUsd,
    async ask(model, question, providerOptions) {
      const key = fingerprint([modelName(model), question.system, question.prompt, providerOptions]);
      // Two arms that give the same answer share one verdict, so the judge's noise cannot part them.
      const earlier = asked.get(key);
      const pending = earlier ?? recallOrCall(key, model, question, providerOptions);
      asked.set(key, pending);
      const outcome = await pending;
      const costUsd = earlier ? 0 : outcome.costUsd;
      return 'error' in outcome
        ? { error: outcome.error, costUsd }
        : { reply: question.reply.parse(outcome.reply), costUsd };
    },
  };
}
