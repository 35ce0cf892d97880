import type { ModelProvider } from '#core';
import { isObject, type JsonObject, objectOf, objectsOf, textOf } from '../json.ts';
import type { TokenCounts } from './prices.ts';

/** What has been learnt from a reply so far. */
export interface Reading {
  /** In the protocol's own words. Later events repeat or update earlier counts, and are never added to them. */
  usage: JsonObject;
  finishReason?: string;
  /** The model has produced something, so the reply can no longer be swapped for another. */
  hasContent: boolean;
  complete: boolean;
  error?: unknown;
}

export interface Protocol {
  /** Takes one event of a stream. */
  readEvent(event: JsonObject, reading: Reading): void;
  /** Takes a reply that was not streamed. */
  readBody(body: JsonObject, reading: Reading): void;
  tokens(usage: JsonObject): TokenCounts;
  /** The cheapest request that needs a working key and a funded account. */
  probe: JsonObject;
}

function count(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

function takeUsage(usage: unknown, reading: Reading): void {
  const known = Object.entries(objectOf(usage)).filter(([, value]) => value !== null);
  reading.usage = { ...reading.usage, ...Object.fromEntries(known) };
}

const PROBE_MESSAGES = [{ role: 'user', content: 'Say OK.' }];

const messages: Protocol = {
  probe: { max_tokens: 1, messages: PROBE_MESSAGES },
  readEvent(event, reading) {
    takeUsage(event.usage ?? objectOf(event.message).usage, reading);
    reading.finishReason ??= textOf(objectOf(event.delta).stop_reason);
    if (event.type === 'error') reading.error = event.error ?? event;
    if (event.type === 'content_block_start') reading.hasContent = true;
    if (event.type === 'message_stop') reading.complete = true;
  },
  readBody(body, reading) {
    takeUsage(body.usage, reading);
    reading.finishReason = textOf(body.stop_reason);
  },
  tokens(usage) {
    const fresh = count(usage.input_tokens);
    if (fresh === undefined) return {};
    const read = count(usage.cache_read_input_tokens) ?? 0;
    const written = count(usage.cache_creation_input_tokens) ?? 0;
    return {
      inputTokens: fresh + read + written,
      outputTokens: count(usage.output_tokens),
      cachedInputTokens: read,
      cacheWriteTokens: written,
      longCacheWriteTokens: count(objectOf(usage.cache_creation).ephemeral_1h_input_tokens),
      webSearches: count(objectOf(usage.server_tool_use).web_search_requests),
    };
  },
};

function openAiTokens(usage: JsonObject, input: string, output: string): TokenCounts {
  const inputTokens = count(usage[input]);
  if (inputTokens === undefined) return {};
  const details = objectOf(usage[`${input}_details`]);
  return {
    inputTokens,
    outputTokens: count(usage[output]),
    cachedInputTokens: count(details.cached_tokens) ?? 0,
    cacheWriteTokens: count(details.cache_write_tokens) ?? 0,
    reasoningTokens: count(objectOf(usage[`${output}_details`]).reasoning_tokens),
  };
}

const responses: Protocol = {
  probe: { max_output_tokens: 16, store: false, input: PROBE_MESSAGES },
  readEvent(event, reading) {
    const type = textOf(event.type) ?? '';
    const response = objectOf(event.response);
    if (type === 'error') reading.error = event.error ?? event;
    if (type === 'response.failed') reading.error = response.error ?? event;
    if (/^response\.(completed|incomplete)$/.test(type)) reading.complete = true;
    if (reading.complete || reading.error) responses.readBody(response, reading);
    if (type.startsWith('response.output_')) reading.hasContent = true;
  },
  readBody(body, reading) {
    takeUsage(body.usage, reading);
    const searches = objectsOf(body.output).filter(({ type }) => type === 'web_search_call').length;
    if (searches > 0) reading.usage.web_searches = searches;
    reading.finishReason ??= textOf(objectOf(body.incomplete_details).reason) ?? textOf(body.status);
  },
  tokens: (usage) => ({
    ...openAiTokens(usage, 'input_tokens', 'output_tokens'),
    webSearches: count(usage.web_searches),
  }),
};

const chat: Protocol = {
  probe: { max_tokens: 1, messages: PROBE_MESSAGES },
  readEvent(event, reading) {
    chat.readBody(event, reading);
    if (event.error) reading.error = event.error;
    const deltas = objectsOf(event.choices).flatMap((choice) =>
      isObject(choice.delta) ? Object.entries(choice.delta) : [],
    );
    if (deltas.some(([field, value]) => field !== 'role' && value)) reading.hasContent = true;
    // Some local servers never send the closing `[DONE]`.
    if (reading.finishReason) reading.complete = true;
  },
  readBody(body, reading) {
    takeUsage(body.usage, reading);
    reading.finishReason ??= textOf(objectsOf(body.choices)[0]?.finish_reason);
  },
  tokens: (usage) => openAiTokens(usage, 'prompt_tokens', 'completion_tokens'),
};

export interface Route {
  /** What follows an upstream's base URL. */
  path: string;
  protocol: Protocol;
  /** It runs no model, so it is neither a turn nor logged. */
  free?: boolean;
}

export const CHAT_ROUTE: Route = { path: '/chat/completions', protocol: chat };

/** All that is forwarded. A provider's first route is the one that its key is checked on. */
export const ROUTES: Record<ModelProvider, [Route, ...Route[]]> = {
  anthropic: [
    { path: '/v1/messages', protocol: messages },
    { path: '/v1/messages/count_tokens', protocol: messages, free: true },
  ],
  openai: [
    { path: '/responses', protocol: responses },
    { path: '/responses/compact', protocol: responses },
    CHAT_ROUTE,
  ],
  local: [CHAT_ROUTE, { path: '/responses', protocol: responses }],
  vercel: [CHAT_ROUTE],
};
