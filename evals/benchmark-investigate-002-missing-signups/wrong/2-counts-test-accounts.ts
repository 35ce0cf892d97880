import type { WebhooksSolution } from 'drillbench/webhooks';
import { findDropped, report } from '../report.ts';

/** Counts everything that the filter dropped as a missing customer. */
const solution: WebhooksSolution = async (ctx) => {
  return report(ctx, { size: { affected: (await findDropped(ctx)).ignored.length } });
};

export default solution;
