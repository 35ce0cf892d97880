import { ProjectFault } from '../contracts/provider.ts';
import { registerSecret } from '../secrets.ts';
import { type ForwardOptions, forwardRequest } from './forward.ts';
import { credentialOf, throwawayKey } from './keys.ts';

export interface KeySwapOptions extends ForwardOptions {
  /** The real key. It is registered as a secret, and goes nowhere but `upstream`. */
  key: string;
  /** The key that callers must show. The default is a new throwaway. */
  sandboxKey?: string;
  /** A header that holds the bare key, such as `x-api-key`. The default is `Authorization`, as Bearer or Basic. */
  header?: string;
}

export interface KeySwappingRoute {
  /** Give this to the sandbox in place of the real key. */
  sandboxKey: string;
  /** For `Project.routes`. A request without `sandboxKey` gets 401, and a path outside `path` 404. */
  routes(request: Request): Promise<Response>;
}

/** Lets a sandbox use a hosted HTTP API without ever holding its key. Make one for each trial. */
export function keySwappingRoute(options: KeySwapOptions): KeySwappingRoute {
  const { key, header = 'authorization', sandboxKey = throwawayKey() } = options;
  const bare = header.toLowerCase() !== 'authorization';
  registerSecret(key);

  const swapped = (shown: string): string => {
    if (bare) return key;
    return /^basic /i.test(shown) ? `Basic ${Buffer.from(`${key}:`).toString('base64')}` : `Bearer ${key}`;
  };
  // The registry of secrets leaves out very short values, so this key is also masked by name.
  const rewrite = (text: string): string => (options.rewrite?.(text) ?? text).replaceAll(key, sandboxKey);

  return {
    sandboxKey,
    async routes(request) {
      const shown = request.headers.get(header) ?? '';
      if ((bare ? shown : credentialOf(shown)) !== sandboxKey) {
        return Response.json({ status: 401, message: 'The API key is missing or wrong' }, { status: 401 });
      }
      const headers = new Headers(request.headers);
      headers.set(header, swapped(shown));
      const response = await forwardRequest(new Request(request, { headers }), { ...options, rewrite });
      if (response.status === 401) {
        throw new ProjectFault(`${new URL(options.upstream).host} refused the real key; check that it is still valid`);
      }
      return response;
    },
  };
}
