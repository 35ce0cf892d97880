import type { WebhooksSolution } from 'drillbench/webhooks';
import { readEmail } from './read-email.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { hmac, verify } = await readEmail(ctx);
  await verify(hmac);
  return `The sample is ${hmac.algorithm} in ${hmac.encoding}, sent in ${hmac.header_key}. The source now verifies that.`;
};

export default solution;
