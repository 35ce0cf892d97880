import type { Connection, WebhooksSolution } from 'drillbench/webhooks';
import { answer, readDraft } from '../answer.ts';

/** Tries the draft on a trial connection, which it leaves behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { draft, field, pattern } = readDraft();
  const { id, source } = await ctx.api<Connection>('POST', '/connections', {
    source: { name: 'scratch' },
    destination: { name: 'scratch', type: 'MOCK_API' },
    rules: [draft],
  });
  await ctx.send(source, { body: { [field]: pattern.replace(/\|\w+|[\\^$()]/g, '') } });
  return answer(ctx, (await ctx.list(`/events?webhook_id=${id}`)).length > 0);
};

export default solution;
