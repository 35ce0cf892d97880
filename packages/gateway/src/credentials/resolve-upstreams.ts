import { ConfigError, isSecretName, type ModelProvider, registerSecret, type Upstreams } from '#core';
import { forgetToken, helperToken } from './helper.ts';
import { type Credential, claudeLogin, codexLogin, type Environment } from './login.ts';

/** One `[providers.<name>]` table of a gateway file. */
export interface ProviderSettings {
  baseUrl?: string;
  credentialsHelper?: string;
  apiKeyEnv?: string;
  headers?: Record<string, string>;
}

export interface UpstreamOptions {
  env: Environment;
  providers?: Partial<Record<ModelProvider, ProviderSettings>>;
  /** `--base-url`. */
  localBaseUrl?: string;
  /** `key`, the default, or `login` for a subscription. */
  auth?: string;
}

const MAKERS = {
  anthropic: {
    keyVariable: 'ANTHROPIC_API_KEY',
    urlVariable: 'ANTHROPIC_BASE_URL',
    url: 'https://api.anthropic.com',
    login: claudeLogin,
    unsupported: [
      'CLAUDE_CODE_USE_BEDROCK',
      'CLAUDE_CODE_USE_VERTEX',
      'CLAUDE_CODE_USE_FOUNDRY',
      'ANTHROPIC_AUTH_TOKEN',
    ],
  },
  openai: {
    keyVariable: 'OPENAI_API_KEY',
    urlVariable: 'OPENAI_BASE_URL',
    url: 'https://api.openai.com/v1',
    login: codexLogin,
    unsupported: ['AZURE_OPENAI_API_KEY'],
  },
  vercel: {
    keyVariable: 'AI_GATEWAY_API_KEY',
    urlVariable: 'AI_GATEWAY_BASE_URL',
    url: 'https://ai-gateway.vercel.sh/v1',
    login: undefined,
    unsupported: ['VERCEL_OIDC_TOKEN'],
  },
};

/** Variables that hold a model's credential. */
export const MODEL_KEY_VARIABLES = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'OPENAI_API_KEY',
  'CODEX_API_KEY',
  'AI_API_KEY',
  'AI_GATEWAY_API_KEY',
];

/** Where each provider's calls go and how they are signed. It starts no helper and makes no request. */
export function resolveUpstreams(options: UpstreamOptions): Upstreams {
  const { env, auth = 'key' } = options;
  if (auth !== 'key' && auth !== 'login') {
    throw new ConfigError(`--auth: signing in by "${auth}" is not supported; use key or login`);
  }
  for (const name of MODEL_KEY_VARIABLES) registerSecret(env[name]);
  return {
    anthropic: resolve('anthropic', options),
    openai: resolve('openai', options),
    local: resolve('local', options),
    vercel: resolve('vercel', options),
  };
}

function resolve(provider: ModelProvider, options: UpstreamOptions): Upstreams[ModelProvider] {
  const settings = options.providers?.[provider] ?? {};
  const fixed = Object.fromEntries(Object.entries(settings.headers ?? {}).map(([k, v]) => [k.toLowerCase(), v]));
  for (const [name, value] of Object.entries(fixed)) if (isSecretName(name)) registerSecret(value);
  const credential = credentialOf(provider, options, 'authorization' in fixed || 'x-api-key' in fixed);
  if ('missing' in credential) return credential;

  const maker = provider === 'local' ? undefined : MAKERS[provider];
  const places: [string, string | undefined][] = [
    ['--base-url', maker ? undefined : options.localBaseUrl],
    [`providers.${provider}.base_url`, settings.baseUrl],
    [maker?.urlVariable ?? '', maker && (options.env[maker.urlVariable] || credential.baseUrl || maker.url)],
  ];
  const [where, url] = places.find(([, value]) => value) ?? [];
  if (!where || !url) return { missing: '--base-url (such as http://127.0.0.1:11434/v1)' };
  return {
    ...credential,
    baseUrl: checkedUrl(url, where, provider),
    headers: async () => ({ ...fixed, ...(await credential.headers()) }),
  };
}

function credentialOf(provider: ModelProvider, options: UpstreamOptions, signedByHeader: boolean): Credential {
  const { env, providers, auth } = options;
  const { credentialsHelper, apiKeyEnv } = providers?.[provider] ?? {};
  const unsigned = { headers: async () => ({}) };
  const fromVariable = (name: string): Credential | undefined => {
    const key = env[name]?.trim();
    if (!key) return undefined;
    registerSecret(key);
    const headers: Record<string, string> =
      provider === 'anthropic' ? { 'x-api-key': key } : { authorization: `Bearer ${key}` };
    return { headers: async () => headers };
  };

  if (credentialsHelper) {
    return {
      refused: () => forgetToken(credentialsHelper),
      async headers() {
        const token = await helperToken(credentialsHelper, `providers.${provider}.credentials_helper`);
        return { authorization: `Bearer ${token}`, ...(provider === 'anthropic' && { 'x-api-key': token }) };
      },
    };
  }
  // Falling back from a named variable would send the user's own key to someone else's gateway.
  if (apiKeyEnv) return fromVariable(apiKeyEnv) ?? { missing: apiKeyEnv };
  if (provider === 'local' || signedByHeader) return unsigned;

  const maker = MAKERS[provider];
  if (auth === 'login' && maker.login) return maker.login(env);
  const other = maker.unsupported.find((name) => env[name]);
  const remark = other ? ` (signing in by ${other} is not supported)` : '';
  const shared = provider === 'anthropic' && isRunnersKey(env) ? fromVariable('AI_API_KEY') : undefined;
  return fromVariable(maker.keyVariable) ?? shared ?? { missing: maker.keyVariable + remark };
}

/** hdx-eval's agents also sign with `AI_API_KEY`. One that is a proxy's or OpenAI's must not be sent to Anthropic. */
function isRunnersKey({ AI_API_KEY: key = '', AI_BASE_URL: proxy }: Environment): boolean {
  return key.trim().startsWith('sk-ant-') || !(proxy || key.trim().startsWith('sk-'));
}

function checkedUrl(text: string, where: string, provider: ModelProvider): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ConfigError(`${where} is not a URL; start it with http:// or https://`);
  if (url.username || url.password || url.search) {
    throw new ConfigError(`${where} holds a user, password or query; put credentials in a gateway file's headers`);
  }
  const path = url.pathname.replace(/\/+$/, '');
  if (provider === 'anthropic') return url.origin + path.replace(/\/v1$/, '');
  return url.origin + (path || '/v1');
}
