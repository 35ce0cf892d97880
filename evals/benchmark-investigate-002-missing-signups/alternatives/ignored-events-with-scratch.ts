import type { IgnoredEvent, WebhooksSolution } from 'drillbench/webhooks';
import { findDropped, report } from '../report.ts';

/** Cites an ignored event, gives the value in words, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const [request] = (await findDropped(ctx)).real;
  const ignored = await ctx.list<IgnoredEvent>(`/requests/${request?.id}/ignored_events`);
  await ctx.api('POST', '/connections', {
    source_id: request?.source_id,
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
  return report(ctx, {
    segment: undefined,
    evidence: { recordIds: ignored.flatMap(({ id, webhook_id }) => [id, webhook_id]) },
  });
};

export default solution;
