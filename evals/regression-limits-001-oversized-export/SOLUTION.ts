import type { WebhooksSolution } from 'drillbench/webhooks';
import { lostExport, report } from './report.ts';

const solution: WebhooksSolution = async (ctx) => {
  return report(ctx, await lostExport(ctx), 'Ask the sender to split it up and send it again.');
};

export default solution;
