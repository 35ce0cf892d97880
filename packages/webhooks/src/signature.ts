import { createHmac } from 'node:crypto';

/** The `x-hookdeck-signature` of a delivered body. */
export function hookdeckSignature(secret: string, rawBody: string): string {
  return createHmac('sha256', secret).update(rawBody).digest('base64');
}
