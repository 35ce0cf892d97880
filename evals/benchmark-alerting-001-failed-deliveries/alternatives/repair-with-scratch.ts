import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Mends the old trigger's pattern, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { service, stale } = await findOutage(ctx);
  await ctx.api('PUT', `/issue-triggers/${stale?.id}`, {
    configs: { strategy: 'final_attempt', connections: `*-to-${service}` },
  });
  await ctx.api('PUT', `/issue-triggers/${stale?.id}/enable`);
  await ctx.api('POST', '/connections', {
    source: { name: 'scratch' },
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
};

export default solution;
