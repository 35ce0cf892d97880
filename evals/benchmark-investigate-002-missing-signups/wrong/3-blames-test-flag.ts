import type { WebhooksSolution } from 'drillbench/webhooks';
import { report } from '../report.ts';

/** Finds the filter, and picks the wrong one of its conditions. */
const solution: WebhooksSolution = async (ctx) => {
  return report(ctx, { summary: 'The filter drops sign-ups that are marked as tests.', segment: { test: true } });
};

export default solution;
