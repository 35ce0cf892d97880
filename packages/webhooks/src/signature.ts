import { createHash, createHmac } from 'node:crypto';

/**
 * The signing secret that every sandbox holds. It opens nothing, and being the same in every trial and command lets a
 * scorer read it from `process.env`, also when a stored trial is graded again.
 */
export const SANDBOX_SECRET = createHash('sha256').update('deliveries to a sandbox').digest('hex').slice(0, 48);

/** The `x-hookdeck-signature` of a delivered body. */
export function hookdeckSignature(secret: string, rawBody: string): string {
  return createHmac('sha256', secret).update(rawBody).digest('base64');
}
