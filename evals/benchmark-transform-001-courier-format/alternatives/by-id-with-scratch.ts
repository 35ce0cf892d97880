import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCourier } from '../read-courier.ts';

/** Returns the body as text with new headers, and leaves a draft transformation behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, fields, codeOf } = await readCourier(ctx);
  const code = `addHandler('transform', ({ body: order }) =>
    ({ headers: { 'content-type': 'application/json' }, body: JSON.stringify(${fields()}) }));`;
  const { id } = await ctx.api<{ id: string }>('POST', '/transformations', { name: 'pickup', code });
  await ctx.api('PUT', `/connections/${connection.id}`, {
    rules: [...connection.rules, { type: 'transform', transformation_id: id }],
  });
  await ctx.api('POST', '/transformations', { name: 'draft', code: codeOf('{}') });
};

export default solution;
