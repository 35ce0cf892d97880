import type { WebhooksSolution } from 'drillbench/webhooks';
import { readEmail } from '../read-email.ts';

/** Assumes SHA-256 in hex, and never tries the sample. */
const solution: WebhooksSolution = async (ctx) => {
  const { hmac, verify } = await readEmail(ctx);
  await verify({ ...hmac, algorithm: 'sha256', encoding: 'hex' });
};

export default solution;
