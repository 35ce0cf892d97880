import type { WebhooksSolution } from 'drillbench/webhooks';
import { findFulfilment } from '../find-fulfilment.ts';

/** Runs the regex in a transformation, filters on its verdict, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, prefix, addRules } = await findFulfilment(ctx);
  const code = `addHandler('transform', (request) => {
    request.headers['x-new-style'] = /^${prefix}\\d{6}$/.test(request.body.order.number) ? 'yes' : 'no';
    return request;
  });`;
  await addRules([
    { type: 'transform', transformation: { name: 'mark-new-style', code } },
    { type: 'filter', headers: { 'x-new-style': 'yes' } },
  ]);
  await ctx.api('POST', '/connections', {
    source_id: connection.source.id,
    destination: { name: 'scratch', type: 'MOCK_API' },
  });
};

export default solution;
