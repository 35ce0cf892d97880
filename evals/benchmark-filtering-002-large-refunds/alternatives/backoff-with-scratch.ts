import type { WebhooksSolution } from 'drillbench/webhooks';
import { readRequest } from '../read-request.ts';

/** Backs off exponentially on 5xx alone, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { source, least, connect } = await readRequest(ctx);
  await connect({
    amount: { $gt: least - 1 },
    retry: { strategy: 'exponential', interval: 30_000, count: 10, response_status_codes: ['500-599'] },
  });
  await ctx.api('POST', '/connections', { source_id: source?.id, destination: { name: 'scratch', type: 'MOCK_API' } });
};

export default solution;
