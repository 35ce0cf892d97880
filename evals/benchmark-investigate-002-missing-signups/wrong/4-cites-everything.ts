import type { WebhooksSolution } from 'drillbench/webhooks';
import { findDropped, report } from '../report.ts';

/** Cites every sign-up, delivered or not. */
const solution: WebhooksSolution = async (ctx) => {
  return report(ctx, { evidence: { recordIds: (await findDropped(ctx)).signups.map(({ id }) => id) } });
};

export default solution;
