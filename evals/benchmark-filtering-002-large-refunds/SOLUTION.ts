import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from './read-request.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { least, minutes, connect } = await readRequest(ctx);
  await connect();
  return `Refunds of ${least} cents and up now go to the review service. Failures are retried every five minutes for ${minutes * 2} minutes.`;
};

export default solution;
