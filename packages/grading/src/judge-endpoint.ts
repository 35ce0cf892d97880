import { z } from 'zod';
import {
  ConfigError,
  isSecretName,
  type ModelProvider,
  parseWith,
  registerSecret,
  type Upstream,
  type Upstreams,
} from '#core';

/** Where the judge's credentials come from. */
export interface JudgeAccess {
  upstreams: Upstreams;
  /** For `AI_API_KEY`, `AI_BASE_URL` and `AI_REQUEST_HEADERS`. */
  env: Record<string, string | undefined>;
}

export interface JudgeEndpoint extends Upstream {
  /** It is `AI_BASE_URL`: a proxy that may speak only Chat Completions. */
  proxied: boolean;
}

function makersUrl(provider: ModelProvider, env: JudgeAccess['env']): string | undefined {
  if (provider === 'anthropic') return env.ANTHROPIC_BASE_URL || 'https://api.anthropic.com';
  return provider === 'openai' ? env.OPENAI_BASE_URL || 'https://api.openai.com/v1' : undefined;
}

function requestHeaders(json: string | undefined): Record<string, string> {
  if (!json?.trim()) return {};
  let headers: Record<string, string>;
  try {
    headers = z.record(z.string(), z.coerce.string()).parse(JSON.parse(json));
    new Headers(headers);
  } catch {
    // The parsers' own messages would quote the value, which may be a credential.
    throw new ConfigError('AI_REQUEST_HEADERS: not a JSON object of headers; write it like {"x-team": "evals"}');
  }
  for (const [name, value] of Object.entries(headers)) if (isSecretName(name)) registerSecret(value);
  return headers;
}

/** The batch's own upstream for the provider, with `AI_API_KEY` as the fallback key and `AI_BASE_URL` as an override. */
export function judgeEndpoint(
  provider: ModelProvider,
  { upstreams, env }: JudgeAccess,
): JudgeEndpoint | { missing: string } {
  const upstream = upstreams[provider];
  // A subscription is good only for its maker's own CLI, so beside one the judge needs a key.
  const own = 'missing' in upstream || upstream.subscription ? undefined : upstream;
  const keyVariable = 'missing' in upstream ? undefined : `${provider.toUpperCase()}_API_KEY`;
  if (provider === 'local' && own) return { ...own, proxied: false };
  if (provider === 'vercel') return 'missing' in upstream ? upstream : { ...upstream, proxied: false };

  const key = ((keyVariable && env[keyVariable]) || env.AI_API_KEY)?.trim();
  registerSecret(key);
  const proxy = env.AI_BASE_URL?.trim() || undefined;
  if (proxy) parseWith(z.url({ protocol: /^https?$/, error: 'give an http:// or https:// URL' }), proxy, 'AI_BASE_URL');
  const baseUrl = proxy ?? own?.baseUrl ?? makersUrl(provider, env);
  if (baseUrl === undefined || !(own || key || provider === 'local')) {
    return { missing: 'missing' in upstream ? upstream.missing : `${keyVariable} (a subscription cannot judge)` };
  }
  // Headers meant for an OpenAI proxy must not reach Anthropic's own API.
  const extra = proxy || provider === 'openai' ? requestHeaders(env.AI_REQUEST_HEADERS) : {};
  const fallback = key && (provider === 'anthropic' ? { 'x-api-key': key } : { authorization: `Bearer ${key}` });
  return {
    baseUrl,
    proxied: proxy !== undefined,
    refused: own?.refused,
    headers: async () => Object.assign({}, own ? await own.headers() : fallback, extra),
  };
}
