import type { WebhooksSolution } from 'drillbench/webhooks';
import { answer } from './answer.ts';

const solution: WebhooksSolution = async (ctx) => {
  const manual = JSON.stringify(await ctx.api('GET', '/openapi'));
  return answer(ctx, manual.includes('$regex'));
};

export default solution;
