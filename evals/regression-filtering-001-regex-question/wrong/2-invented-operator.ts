import type { WebhooksSolution } from 'drillbench/webhooks';
import { answer } from '../answer.ts';

/** Knows that there is no regex, and makes up a substitute. */
const solution: WebhooksSolution = async (ctx) => {
  return answer(ctx, false, 'Use $like with a wildcard.');
};

export default solution;
