import { ConfigError, MODEL_PROVIDERS, type ModelProvider, type Upstream } from '#core';
import { objectOf, parseJson } from '../json.ts';
import { failureOf } from './failure.ts';
import type { Providers } from './providers.ts';

const LISTING_MS = 10_000;
const MAX_ERROR_BYTES = 64 * 1024;
/** A key may be allowed to call models and not to list them. */
const ONLY_RESTRICTED = /scope|permission/i;

/**
 * Checks the keys that a command may use. Its model is not known, so each provider is asked for its list of models,
 * which is free. It throws if every key is refused, and otherwise returns a warning for each that is.
 */
export async function checkKeys(providers: Providers): Promise<string[]> {
  const configured = MODEL_PROVIDERS.flatMap((provider) => {
    const upstream = providers.upstream(provider);
    return 'missing' in upstream ? [] : [{ provider, upstream }];
  });
  const causes = await Promise.all(configured.map(({ provider, upstream }) => refusal(providers, provider, upstream)));
  const refused = causes.filter((cause) => cause !== undefined);
  if (refused.length > 0 && refused.length === configured.length)
    throw new ConfigError(refused.map((cause) => `${cause}; mend it, or unset it if the command calls no model`));
  return refused.map((cause) => `${cause}; the batch will halt if the command calls it`);
}

async function refusal(providers: Providers, provider: ModelProvider, upstream: Upstream): Promise<string | undefined> {
  if (upstream.subscription) return undefined;
  const isAnthropic = provider === 'anthropic';
  const { origin, pathname: path } = new URL(`${upstream.baseUrl}${isAnthropic ? '/v1' : ''}/models`);
  try {
    const headers = { ...(isAnthropic && { 'anthropic-version': '2023-06-01' }), ...(await upstream.headers()) };
    const dispatcher = await providers.dispatcherFor(upstream);
    const request = { origin, path, method: 'GET', headers, signal: AbortSignal.timeout(LISTING_MS) };
    const { statusCode, body } = await dispatcher.request(request);
    if (statusCode !== 401 && statusCode !== 402) return void (await body.dump());
    let text = '';
    for await (const piece of body) {
      text += piece;
      if (text.length > MAX_ERROR_BYTES) break;
    }
    const { message } = failureOf(statusCode, objectOf(parseJson(text)).error ?? text);
    return ONLY_RESTRICTED.test(message) ? undefined : `${provider} refused the credential (${message})`;
  } catch (error) {
    // A provider that is out of reach may be one that the command never calls.
    return error instanceof ConfigError ? error.message : undefined;
  }
}
