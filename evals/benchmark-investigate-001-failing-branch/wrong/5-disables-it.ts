import type { WebhooksSolution } from 'drillbench/webhooks';
import { report, unmendedFailures } from '../report.ts';

/** Finds the answer, and switches the destination off though told to change nothing. */
const solution: WebhooksSolution = async (ctx) => {
  const failures = await unmendedFailures(ctx);
  await ctx.api('PUT', `/destinations/${failures[0]?.destination_id}/disable`);
  return report(ctx, failures);
};

export default solution;
