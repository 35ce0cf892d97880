import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import {
  APICallError,
  extractJsonMiddleware,
  generateText,
  type LanguageModelUsage,
  NoObjectGeneratedError,
  NoOutputGeneratedError,
  Output,
  RetryError,
  wrapLanguageModel,
} from 'ai';
import type { Model, Usage } from '#core';
import type { JudgeEndpoint } from './judge-endpoint.ts';
import type { Question } from './questions.ts';

/** Room for a model that reasons before it replies. */
const MAX_OUTPUT_TOKENS = 4096;
/** For one that was given an effort or other options, and may reason at length. */
const MAX_TUNED_OUTPUT_TOKENS = 16_384;
const TIMEOUT_MS = 180_000;
/** For rate limits, outages and lost connections. The SDK backs off and honours `Retry-After`. */
const TRANSPORT_RETRIES = 3;

// The SDK announces its warnings on stdout, which belongs to `--json`.
globalThis.AI_SDK_LOG_WARNINGS ??= false;

export type ProviderOptions = Parameters<typeof generateText>[0]['providerOptions'];

export interface ModelRequest {
  model: Model;
  endpoint: JudgeEndpoint;
  question: Question<unknown>;
  providerOptions?: ProviderOptions;
  signal?: AbortSignal;
}

/** Signs each request afresh, since a helper's token can expire in the middle of a batch. */
async function signedFetch(endpoint: JudgeEndpoint, ...[url, init]: Parameters<typeof fetch>): Promise<Response> {
  const send = async (): Promise<Response> => {
    const headers = new Headers(init?.headers);
    headers.delete('x-api-key');
    headers.delete('authorization');
    for (const [name, value] of Object.entries(await endpoint.headers())) headers.set(name, value);
    // A redirect would carry the credential to wherever it points.
    return fetch(url, { ...init, headers, redirect: 'manual' });
  };
  const response = await send();
  if (response.status !== 401 || !endpoint.refused) return response;
  await response.body?.cancel();
  endpoint.refused();
  return send();
}

function languageModel({ provider, id }: Model, endpoint: JudgeEndpoint, onStatus: (status: number) => void) {
  const send: typeof fetch = async (...request) => {
    const response = await signedFetch(endpoint, ...request);
    onStatus(response.status);
    return response;
  };
  // The placeholder keeps the SDK from reading a key from the environment.
  const settings = { baseURL: endpoint.baseUrl.replace(/\/+$/, ''), apiKey: 'unused', fetch: send };
  if (provider === 'anthropic') {
    return createAnthropic({ ...settings, baseURL: `${settings.baseURL.replace(/\/v1$/, '')}/v1` })(id);
  }
  if (provider === 'openai') {
    const openai = createOpenAI(settings);
    return endpoint.proxied ? openai.chat(id) : openai.responses(id);
  }
  return createOpenAICompatible({ ...settings, name: provider, supportsStructuredOutputs: true })(id);
}

function usageFrom(usage: LanguageModelUsage): Usage {
  return {
    inputTokens: usage.inputTokens ?? null,
    outputTokens: usage.outputTokens ?? null,
    cachedInputTokens: usage.inputTokenDetails.cacheReadTokens ?? null,
    cacheWriteTokens: usage.inputTokenDetails.cacheWriteTokens ?? null,
    reasoningTokens: usage.outputTokenDetails.reasoningTokens ?? null,
    costUsd: null,
  };
}

/** One structured call. It returns undefined for a reply of the wrong shape, whose tokens `onUsage` still hears of. */
export async function callModel(request: ModelRequest, onUsage: (usage: Usage) => void): Promise<unknown> {
  const { model, endpoint, question, providerOptions, signal } = request;
  // Taken from the wire, because the SDK reports some failures inside a 200 as a 400.
  let status: number | undefined;
  const signed = languageModel(model, endpoint, (latest) => {
    status = latest;
  });
  const generate = async (temperature: number | undefined): Promise<unknown> => {
    const result = await generateText({
      model: wrapLanguageModel({ model: signed, middleware: extractJsonMiddleware() }),
      instructions: question.system,
      prompt: question.prompt,
      output: Output.object({ schema: question.shape, name: 'verdict' }),
      temperature,
      // With an effort the SDK would ask for a summary of the reasoning, which nothing here reads.
      providerOptions: { ...providerOptions, openai: { reasoningSummary: null, ...providerOptions?.openai } },
      maxOutputTokens: providerOptions ? MAX_TUNED_OUTPUT_TOKENS : MAX_OUTPUT_TOKENS,
      maxRetries: TRANSPORT_RETRIES,
      timeout: TIMEOUT_MS,
      abortSignal: signal,
      onStepEnd: (step) => onUsage(usageFrom(step.usage)),
    }).catch((error: unknown) => {
      throw RetryError.isInstance(error) ? error.lastError : error;
    });
    return result.output;
  };
  try {
    return await generate(0).catch((error: unknown) => {
      // Reasoning models refuse a temperature, and the SDK knows only those released before it.
      const refused = APICallError.isInstance(error) && error.statusCode === 400 && /temperature/i.test(error.message);
      if (refused) return generate(undefined);
      throw error;
    });
  } catch (error) {
    if (NoObjectGeneratedError.isInstance(error) || NoOutputGeneratedError.isInstance(error)) return undefined;
    // A 200 whose body is no reply at all is a failure that the SDK does not retry.
    if (APICallError.isInstance(error) && status === 200 && !error.isRetryable) return undefined;
    if (APICallError.isInstance(error) && error.statusCode)
      throw new Error(`HTTP ${error.statusCode}: ${error.message}`);
    throw error;
  }
}
