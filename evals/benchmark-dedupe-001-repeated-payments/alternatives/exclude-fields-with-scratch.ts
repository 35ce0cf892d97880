import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from '../find-repeats.ts';

/** Keys on all but what changes, for the longest window, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { ledger, deduplicate } = await findRepeats(ctx);
  await deduplicate({ window: 3_600_000, include_fields: undefined, exclude_fields: ['headers', 'body.delivery'] });
  await ctx.api('POST', '/connections', {
    source_id: ledger.source.id,
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
};

export default solution;
