import { type GatewayStop, type Model, modelName, UNKNOWN_USAGE, type Usage } from '#core';
import { costOf, isPriced, type Prices, type TokenCounts } from './prices.ts';

export interface LedgerOptions {
  maxCostUsd?: number;
  /** Spent before this process, by a batch that is being resumed. */
  spentUsd?: number;
  prices?: Prices;
  /** Told each amount that counts towards the cap. */
  onCharge?(usd: number): void;
  /** Holds what a call may cost while it is under way, since that is owed if this process is killed. */
  underWay?(usd: number): Disposable;
  /** What else of the batch counts towards the cap, such as a judge that scorers ask. */
  otherUsd?(): number;
}

/** What a batch has spent, against its cap. */
export class Ledger {
  spentUsd: number;
  /** A guess at calls whose tokens were never reported. It counts towards the cap, and is shown nowhere as a cost. */
  #unreportedUsd = 0;
  readonly #options: LedgerOptions;

  constructor(options: LedgerOptions) {
    this.#options = options;
    this.spentUsd = options.spentUsd ?? 0;
  }

  /** Notes a call before it is sent, until the result is disposed of. It does not count towards this ledger's cap. */
  async expect(model: Model, guess: TokenCounts): Promise<Disposable | undefined> {
    return this.#options.underWay?.((await costOf(model, guess, this.#options.prices)) ?? 0);
  }

  async charge(model: Model, tokens: TokenCounts, guess: TokenCounts): Promise<Usage> {
    const costUsd = await costOf(model, tokens, this.#options.prices);
    const guessedUsd = costUsd === null ? await costOf(model, guess, this.#options.prices) : null;
    this.spentUsd += costUsd ?? 0;
    this.#unreportedUsd += guessedUsd ?? 0;
    this.#options.onCharge?.(costUsd ?? guessedUsd ?? 0);
    return usageBy((field) => (field === 'costUsd' ? costUsd : (tokens[field] ?? null)));
  }

  capReached(): GatewayStop | undefined {
    const { maxCostUsd = Number.POSITIVE_INFINITY, otherUsd } = this.#options;
    if (this.spentUsd + this.#unreportedUsd + (otherUsd?.() ?? 0) < maxCostUsd) return undefined;
    return { reason: 'max_cost', message: `the batch reached --max-cost $${maxCostUsd}; resume it with a higher cap` };
  }

  /** Why the cap could not be held with this model, if it could not. */
  async unpriced(model: Model): Promise<string | undefined> {
    if (this.#options.maxCostUsd === undefined || (await isPriced(model, this.#options.prices))) return undefined;
    const name = modelName(model);
    return `--max-cost: ${name} has no known price; give it as --price ${name}=INPUT,OUTPUT, in dollars per million tokens`;
  }
}

function usageBy(value: (field: keyof Usage) => number | null): Usage {
  return {
    inputTokens: value('inputTokens'),
    outputTokens: value('outputTokens'),
    cachedInputTokens: value('cachedInputTokens'),
    cacheWriteTokens: value('cacheWriteTokens'),
    reasoningTokens: value('reasoningTokens'),
    costUsd: value('costUsd'),
  };
}

/** The sum of several calls. A figure that one of them lacks is unknown, and a failed call that reported none is left out. */
export function totalUsage(calls: { usage: Usage; failed: boolean }[]): Usage {
  const counted = calls.filter(({ usage, failed }) => !failed || usage.inputTokens !== null);
  if (counted.length === 0) return UNKNOWN_USAGE;
  return usageBy((field) => {
    const known = counted.flatMap(({ usage }) => usage[field] ?? []);
    return known.length < counted.length ? null : known.reduce((sum, value) => sum + value, 0);
  });
}
