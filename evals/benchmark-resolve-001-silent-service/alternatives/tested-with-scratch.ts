import type { WebhooksSolution } from 'drillbench/webhooks';
import { findStalled } from '../find-stalled.ts';

/** Sends a test order afterwards, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, unpause } = await findStalled(ctx);
  await unpause();
  await ctx.api('POST', '/connections', {
    source_id: connection.source.id,
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
  await ctx.send(connection.source, { body: { id: 'ord_test', type: 'order.paid' } });
};

export default solution;
