import { ConfigError } from '../errors.ts';
import { suggest } from '../formats/suggest.ts';

/**
 * `local` is any server that speaks OpenAI's Chat Completions, and needs no key. `vercel` is Vercel's AI Gateway, whose
 * ids are `maker/model`.
 */
export const MODEL_PROVIDERS = ['anthropic', 'openai', 'local', 'vercel'] as const;
export type ModelProvider = (typeof MODEL_PROVIDERS)[number];

export interface Model {
  provider: ModelProvider;
  id: string;
}

/** Dollars per million tokens. */
export interface ModelPrice {
  input: number;
  output: number;
  cachedInput?: number;
  cacheWrite?: number;
}

/** Where one provider's calls go, and how they are signed. It stays on the host. */
export interface Upstream {
  /** As the maker's SDK takes it: without `/v1` for Anthropic, with it for OpenAI and local servers. */
  baseUrl: string;
  /** The credential and any fixed headers, fresh for each request. */
  headers(): Promise<Record<string, string>>;
  /** Says that the provider refused the credential, so that `headers` may fetch another. */
  refused?(): void;
  /** The credential is a subscription's, which is good only for its maker's own CLI. */
  subscription?: boolean;
}

/** Each provider's upstream, or what the user must set to have one. */
export type Upstreams = Record<ModelProvider, Upstream | { missing: string }>;

/** `provider/id`. */
export function modelName(model: Model): string {
  return `${model.provider}/${model.id}`;
}

/** A model by its maker's own name for it, when it is reached through Vercel's gateway. */
export function atMaker(model: Model): { provider: string; id: string } {
  const [provider = '', ...id] = model.id.split('/');
  return model.provider === 'vercel' ? { provider, id: id.join('/') } : model;
}

/** OpenAI's models from before reasoning, whose API refuses any setting about it. */
export function lacksReasoning(model: Model): boolean {
  const { provider, id } = atMaker(model);
  return provider === 'openai' && /^(ft:)?(chat)?gpt-[34]/.test(id);
}

/** Reads `provider/id`, `provider:id` or a bare id, whose maker is told from its name and is otherwise Anthropic. */
export function parseModel(text: string, where: string): Model {
  const [, prefix, id = ''] = /^(?:([^/:]*)[/:])?(.*)$/s.exec(text.trim()) ?? [];
  const wanted = prefix?.toLowerCase() ?? (/^(gpt-|o\d|codex)/i.test(id) ? 'openai' : 'anthropic');
  const provider = MODEL_PROVIDERS.find((known) => known === wanted);
  if (!provider)
    throw new ConfigError(`${where}: unknown model provider "${prefix}"; ${suggest(wanted, MODEL_PROVIDERS)}`);
  if (id === '') throw new ConfigError(`${where}: "${text}" names no model; write it as provider/id`);
  return { provider, id };
}
