import type { WebhooksSolution } from 'drillbench/webhooks';
import { readApp, saveTunnel } from '../read-app.ts';

/** Turns the production destination into the laptop. */
const solution: WebhooksSolution = async (ctx) => {
  const { production, source, port, path } = await readApp(ctx);
  await ctx.api('PUT', `/destinations/${production.destination.id}`, { type: 'CLI', config: { path } });
  saveTunnel(`hookdeck listen ${port} ${source}`);
};

export default solution;
