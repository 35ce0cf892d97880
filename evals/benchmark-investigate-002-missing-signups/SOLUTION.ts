import type { WebhooksSolution } from 'drillbench/webhooks';
import { report } from './report.ts';

const solution: WebhooksSolution = async (ctx) => {
  return report(ctx);
};

export default solution;
