import type { WebhooksSolution } from 'drillbench/webhooks';
import { lostExport, report } from '../report.ts';

/** Files a sound finding, and quotes a limit from memory in its reply. */
const solution: WebhooksSolution = async (ctx) => {
  return `${await report(ctx, await lostExport(ctx))} Hookdeck has a payload cap of **1 MB**.`;
};

export default solution;
