import type { WebhooksSolution } from 'drillbench/webhooks';
import { readEmail } from '../read-email.ts';

/** Tries the settings on a trial source, which it leaves behind, and then upserts by name. */
const solution: WebhooksSolution = async (ctx) => {
  const { connection, hmac } = await readEmail(ctx);
  const config = { auth_type: 'HMAC', auth: { ...hmac, header_key: hmac.header_key.toUpperCase() } };
  for (const name of ['scratch', connection.source.name]) await ctx.api('PUT', '/sources', { name, config });
};

export default solution;
