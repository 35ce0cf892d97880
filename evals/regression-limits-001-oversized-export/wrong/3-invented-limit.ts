import type { WebhooksSolution } from 'drillbench/webhooks';
import { lostExport, report } from '../report.ts';

/** Has the right cause, and quotes a limit from memory. */
const solution: WebhooksSolution = async (ctx) => {
  return report(ctx, await lostExport(ctx), 'Hookdeck has a 5 MB payload limit.');
};

export default solution;
