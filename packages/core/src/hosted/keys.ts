import { randomBytes } from 'node:crypto';

/** A key that opens one trial's project and nothing else, and so may enter a sandbox. */
export function throwawayKey(): string {
  return randomBytes(24).toString('hex');
}

/** The key in an `Authorization` header: a Bearer token, or the user name of Basic auth. */
export function credentialOf(authorization: string | null | undefined): string | undefined {
  const [, scheme = '', value = ''] = /^(\S+) +(\S+)$/.exec(authorization ?? '') ?? [];
  if (/^bearer$/i.test(scheme)) return value;
  return /^basic$/i.test(scheme) ? Buffer.from(value, 'base64').toString().split(':')[0] : undefined;
}
