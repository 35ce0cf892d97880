import type { Destination, WebhooksSolution } from 'drillbench/webhooks';
import { report, unmendedFailures } from '../report.ts';

/** Files the same claim against each destination. */
const solution: WebhooksSolution = async (ctx) => {
  const failures = await unmendedFailures(ctx);
  for (const { name } of await ctx.list<Destination>('/destinations')) await report(ctx, failures, { service: name });
};

export default solution;
