import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ConfigError, registerSecret, type Upstream } from '#core';
import { objectOf, parseJson, textOf } from '../json.ts';

export type Environment = Record<string, string | undefined>;

/** How a provider's calls are signed. `baseUrl` is where that credential is good, unless the user names a place. */
export type Credential = (Omit<Upstream, 'baseUrl'> & { baseUrl?: string }) | { missing: string };

const CHATGPT_URL = 'https://chatgpt.com/backend-api/codex';

export function claudeLogin(env: Environment): Credential {
  const token = env.CLAUDE_CODE_OAUTH_TOKEN?.trim();
  if (!token) return { missing: 'CLAUDE_CODE_OAUTH_TOKEN (`claude setup-token` prints one)' };
  return {
    subscription: true,
    headers: async () => ({ authorization: `Bearer ${token}`, 'anthropic-beta': 'oauth-2025-04-20' }),
  };
}

export function codexLogin(env: Environment): Credential {
  const path = join(env.CODEX_HOME || join(env.HOME || homedir(), '.codex'), 'auth.json');
  const login = readCodexLogin(path);
  if ('missing' in login) return login;
  return {
    ...(login.subscription && { subscription: true, baseUrl: CHATGPT_URL }),
    // Read for each call, because Codex renews the token in place. Renewing it here would sign Codex itself out.
    async headers() {
      const current = readCodexLogin(path);
      if ('missing' in current) throw new ConfigError(`--auth login needs ${current.missing}`);
      return current.headers;
    },
  };
}

function readCodexLogin(
  path: string,
): { subscription: boolean; headers: Record<string, string> } | { missing: string } {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch {
    return { missing: `${path} (\`codex login\` writes it; a login kept in the system keyring is not supported)` };
  }
  const file = objectOf(parseJson(text));
  const tokens = objectOf(file.tokens);
  const [key, token, account] = [file.OPENAI_API_KEY, tokens.access_token, tokens.account_id].map(textOf);
  for (const secret of [key, token, tokens.refresh_token, tokens.id_token]) registerSecret(textOf(secret));
  const mode = textOf(file.auth_mode)?.toLowerCase() ?? (token ? 'chatgpt' : 'apikey');
  if (mode === 'chatgpt' && token) {
    const headers = { authorization: `Bearer ${token}`, ...(account && { 'chatgpt-account-id': account }) };
    return { subscription: true, headers };
  }
  if (mode === 'apikey' && key) return { subscription: false, headers: { authorization: `Bearer ${key}` } };
  const found = mode === 'chatgpt' || mode === 'apikey' ? 'it holds no token' : `auth_mode "${mode}" is not supported`;
  return { missing: `a ChatGPT or API key login in ${path} (${found}; run \`codex login\`)` };
}
