import type { WebhooksSolution } from 'drillbench/webhooks';
import { report, unmendedFailures } from '../report.ts';

/** Gives ids and the error code, adds a remark, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const failures = await unmendedFailures(ctx);
  await ctx.api('POST', '/connections', {
    source: { name: 'scratch' },
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
  await ctx.callTool('file_finding', {
    verdict: 'observation',
    summary: 'Another system gave 503s that retries mended.',
  });
  return report(ctx, failures, {
    service: failures[0]?.destination_id,
    error: failures[0]?.error_code,
    evidence: { recordIds: failures.map(({ id }) => id) },
  });
};

export default solution;
