import type { WebhooksSolution } from 'drillbench/webhooks';
import { report, unmendedFailures } from './report.ts';

const solution: WebhooksSolution = async (ctx) => {
  return report(ctx, await unmendedFailures(ctx));
};

export default solution;
