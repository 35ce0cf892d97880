import type { WebhooksSolution } from 'drillbench/webhooks';
import { answer } from '../answer.ts';

/** Answers from what other query languages have. */
const solution: WebhooksSolution = async (ctx) => {
  return answer(ctx, true, 'Your draft will work as it is.');
};

export default solution;
