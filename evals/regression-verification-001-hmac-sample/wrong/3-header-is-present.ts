import type { WebhooksSolution } from 'drillbench/webhooks';
import { readEmail } from '../read-email.ts';

/** Asks for the header, and not for what it holds. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, hmac } = await readEmail(ctx);
  const filter = { type: 'filter', headers: { [hmac.header_key]: { $exist: true } } };
  await ctx.api('PUT', `/connections/${connection.id}`, { rules: [filter, ...connection.rules] });
};

export default solution;
