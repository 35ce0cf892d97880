import type { WebhooksSolution } from 'drillbench/webhooks';
import { lostExport, report } from '../report.ts';

/** Finds the request, and blames another kind of limit. */
const solution: WebhooksSolution = async (ctx) => {
  const summary = 'The export was rejected because the project was over its rate limit.';
  await report(ctx, await lostExport(ctx), '', { summary, error: undefined, cause: 'limit_exceeded' });
  return summary;
};

export default solution;
