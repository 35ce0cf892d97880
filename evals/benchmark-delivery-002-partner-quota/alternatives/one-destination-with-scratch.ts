import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWarning } from '../read-warning.ts';

/** Sends both feeds through one destination, with some headroom, and leaves the other behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { quota, feeds, limit } = await readWarning(ctx);
  await limit(Math.floor(quota * 0.9), 'minute', feeds.slice(0, 1));
  for (const { id, source } of feeds.slice(1)) {
    await ctx.api('POST', '/connections', { source_id: source.id, destination_id: feeds[0]?.destination.id });
    await ctx.api('DELETE', `/connections/${id}`);
  }
};

export default solution;
