import type { WebhooksSolution } from 'drillbench/webhooks';
import { readEmail } from '../read-email.ts';

/** Requires the sample's own signature, so only the sample gets through. */
const solution: WebhooksSolution = async (ctx) => {
  const { hmac, signature, verify } = await readEmail(ctx);
  await verify({ header_key: hmac.header_key, api_key: signature }, 'API_KEY');
};

export default solution;
