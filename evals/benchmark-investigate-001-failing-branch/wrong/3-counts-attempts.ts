import type { WebhooksSolution } from 'drillbench/webhooks';
import { report, unmendedFailures } from '../report.ts';

/** Counts every retry as another missing order. */
const solution: WebhooksSolution = async (ctx) => {
  const failures = await unmendedFailures(ctx);
  return report(ctx, failures, { size: { affected: failures.length } });
};

export default solution;
