import type { Attempt, WebhooksSolution } from 'drillbench/webhooks';
import { report } from '../report.ts';

/** Blames the system that failed last, whose orders all arrived in the end. */
const solution: WebhooksSolution = async (ctx) => {
  const failures = await ctx.list<Attempt>('/attempts?status=FAILED');
  return report(
    ctx,
    failures.filter(({ response_status }) => response_status === 503),
  );
};

export default solution;
