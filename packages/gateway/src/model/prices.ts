import { atMaker, type Model, type ModelPrice, modelName, type Usage } from '#core';

/** Dollars per million tokens, by `provider/id`. They replace the published prices. */
export type Prices = Record<string, ModelPrice>;

/** `inputTokens` includes the tokens read from and written to the cache. */
export type TokenCounts = Partial<Omit<Usage, 'costUsd'>> & {
  /** The part of `cacheWriteTokens` kept for an hour, which costs more. */
  longCacheWriteTokens?: number;
  webSearches?: number;
};

/** What a call cost in dollars, or null when its tokens or its model's price are unknown. It uses no network. */
export async function costOf(model: Model, tokens: TokenCounts, prices: Prices = {}): Promise<number | null> {
  if (tokens.inputTokens == null || tokens.outputTokens == null) return null;
  const [read, written, output] = [tokens.cachedInputTokens ?? 0, tokens.cacheWriteTokens ?? 0, tokens.outputTokens];
  const input = Math.max(tokens.inputTokens, read + written);
  const own = prices[modelName(model)];
  if (own) {
    const cache = read * (own.cachedInput ?? own.input) + written * (own.cacheWrite ?? own.input);
    return ((input - read - written) * own.input + cache + output * own.output) / 1e6;
  }
  if (model.provider === 'local') return null;
  const { calcPrice } = await import('@pydantic/genai-prices');
  const usage = {
    input_tokens: input,
    cache_read_tokens: read,
    cache_write_tokens: written,
    cache_write_1h_tokens: Math.min(tokens.longCacheWriteTokens ?? 0, written),
    output_tokens: output,
    web_searches: tokens.webSearches ?? 0,
  };
  const { provider, id } = atMaker(model);
  return calcPrice(usage, id, { providerId: provider })?.total_price ?? null;
}

/** Whether `costOf` knows this model. */
export async function isPriced(model: Model, prices?: Prices): Promise<boolean> {
  return (await costOf(model, { inputTokens: 1, outputTokens: 1 }, prices)) !== null;
}
