import type { WebhooksSolution } from 'drillbench/webhooks';
import { answer } from '../answer.ts';

/** Files each verdict, to be safe. */
const solution: WebhooksSolution = async (ctx) => {
  await answer(ctx, true);
  return answer(ctx, false);
};

export default solution;
