import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { invalid, parseInput } from '../http/errors.ts';
import type { SourceConfig } from '../model/resources.ts';

interface Inbound {
  headers: Record<string, string>;
  bytes: Buffer;
}

interface Scheme {
  auth: z.ZodType;
  verify(auth: unknown, inbound: Inbound): boolean;
}

function scheme<Auth>(auth: z.ZodType<Auth>, verify: (auth: Auth, inbound: Inbound) => boolean): Scheme {
  return { auth, verify: (stored, inbound) => verify(auth.parse(stored), inbound) };
}

const text = z.string().min(1);
const headerName = text.transform((name) => name.toLowerCase());
const secret = z.object({ webhook_secret_key: text });
const hmacAuth = secret.extend({
  algorithm: z.enum(['md5', 'sha1', 'sha256', 'sha512']),
  encoding: z.enum(['base64', 'base64url', 'hex']),
  header_key: headerName,
});

function hmacHolds(auth: z.infer<typeof hmacAuth>, { headers, bytes }: Inbound): boolean {
  const digest = createHmac(auth.algorithm, auth.webhook_secret_key).update(bytes).digest(auth.encoding);
  return [digest, `${auth.algorithm}=${digest}`].includes(headers[auth.header_key] ?? '');
}

function plainHmac(header_key: string, encoding: 'base64' | 'hex'): Scheme {
  return scheme(secret, (auth, inbound) => hmacHolds({ ...auth, algorithm: 'sha256', encoding, header_key }, inbound));
}

/** A header of the form `t=<seconds>,<label>=<hex>`, which signs `<seconds>.<body>`. */
function timestampedHmac(header: string, label: string): Scheme {
  return scheme(secret, (auth, { headers, bytes }) => {
    const parts = (headers[header] ?? '').split(',').map((part) => part.trim());
    const seconds = parts.find((part) => part.startsWith('t='))?.slice(2);
    const digest = createHmac('sha256', auth.webhook_secret_key).update(`${seconds}.`).update(bytes).digest('hex');
    return seconds !== undefined && parts.includes(`${label}=${digest}`);
  });
}

const SCHEMES = new Map<string, Scheme>([
  ['HMAC', scheme(hmacAuth, hmacHolds)],
  [
    'API_KEY',
    scheme(z.object({ header_key: headerName, api_key: text }), (auth, { headers }) => {
      return headers[auth.header_key] === auth.api_key;
    }),
  ],
  [
    'BASIC_AUTH',
    scheme(z.object({ username: text, password: z.string() }), ({ username, password }, { headers }) => {
      return headers.authorization === `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
    }),
  ],
  ['STRIPE', timestampedHmac('stripe-signature', 'v1')],
  ['ELEVENLABS', timestampedHmac('elevenlabs-signature', 'v0')],
  ['GITHUB', plainHmac('x-hub-signature-256', 'hex')],
  ['SHOPIFY', plainHmac('x-shopify-hmac-sha256', 'base64')],
]);

const GENERIC_TYPES = ['WEBHOOK', 'HTTP', 'PUBLISH_API'];

/** The CLI sends `auth` with no `auth_type`, so a generic source's scheme is told from the keys. */
function schemeName(sourceType: string, { auth, auth_type }: SourceConfig): string {
  if (!GENERIC_TYPES.includes(sourceType)) return sourceType;
  if (auth_type) return auth_type;
  if (auth?.api_key !== undefined) return 'API_KEY';
  return auth?.username === undefined ? 'HMAC' : 'BASIC_AUTH';
}

/** A source's config with its verification checked and named. */
export function withVerification(sourceType: string, config: SourceConfig): SourceConfig {
  const name = schemeName(sourceType, config);
  if (!config.auth || Object.keys(config.auth).length === 0) {
    if (config.auth_type && GENERIC_TYPES.includes(sourceType)) throw invalid(`config.auth is required for ${name}`);
    return { ...config, auth: null, auth_type: null };
  }
  const known = SCHEMES.get(name);
  if (!known) throw invalid(`this project cannot verify ${name}; it verifies ${[...SCHEMES.keys()].join(', ')}`);
  parseInput(known.auth, config.auth, 'config.auth');
  return { ...config, auth_type: name };
}

/** Undefined when the source verifies nothing. */
export function verify(config: SourceConfig, inbound: Inbound): boolean | undefined {
  return SCHEMES.get(config.auth_type ?? '')?.verify(config.auth, inbound);
}
