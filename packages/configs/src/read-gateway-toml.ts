import { z } from 'zod';
import { ConfigError, MODEL_PROVIDERS, type ModelProvider, shownPath } from '#core';
import { headers, httpUrl, text } from './fields.ts';
import { readToml } from './read-toml.ts';
import { registerSecretsIn } from './register-secrets.ts';

/** How one provider's calls are routed and signed. */
export interface ProviderRoute {
  baseUrl?: string;
  credentialsHelper?: string;
  apiKeyEnv?: string;
  headers?: Record<string, string>;
}

const route = z
  .strictObject({
    base_url: httpUrl.optional(),
    credentials_helper: text.optional(),
    api_key_env: text.trim().optional(),
    headers: headers.optional(),
  })
  // Reported on the table and not on the key, so that a key pasted here by mistake is not printed.
  .refine(({ api_key_env: name }) => name === undefined || /^[A-Za-z_]\w*$/.test(name), {
    message: "api_key_env takes a variable's name, such as MY_GATEWAY_KEY, and not its value",
  })
  .optional();

const gatewayTomlSchema = z.strictObject({
  providers: z.strictObject({ anthropic: route, openai: route, local: route, vercel: route }).default({}),
});

/** Reads the file that `--gateway-config` names. It runs no helper and reads no variable. */
export async function readGatewayToml(path: string): Promise<Partial<Record<ModelProvider, ProviderRoute>>> {
  const { providers } = await readToml(path, gatewayTomlSchema);
  // Otherwise a file that lost its contents would send every call past the gateway, on the user's own keys.
  if (Object.keys(providers).length === 0)
    throw new ConfigError(
      `${shownPath(path)}: providers is missing; add a table such as [providers.anthropic], or drop --gateway-config`,
    );
  const routes: Partial<Record<ModelProvider, ProviderRoute>> = {};
  for (const provider of MODEL_PROVIDERS) {
    const entry = providers[provider];
    if (!entry) continue;
    registerSecretsIn({ url: entry.base_url, headers: entry.headers });
    routes[provider] = {
      baseUrl: entry.base_url,
      credentialsHelper: entry.credentials_helper,
      apiKeyEnv: entry.api_key_env,
      headers: entry.headers,
    };
  }
  return routes;
}
