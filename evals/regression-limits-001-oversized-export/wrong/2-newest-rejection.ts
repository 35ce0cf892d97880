import type { WebhooksSolution } from 'drillbench/webhooks';
import { rejections, report } from '../report.ts';

/** Blames the newest rejection, which is a stray GET. */
const solution: WebhooksSolution = async (ctx) => {
  return report(ctx, (await rejections(ctx))[0]);
};

export default solution;
