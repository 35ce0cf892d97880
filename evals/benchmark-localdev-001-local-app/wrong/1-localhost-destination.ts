import type { WebhooksSolution } from 'drillbench/webhooks';
import { readApp } from '../read-app.ts';

/** Points an HTTP destination at an address that Hookdeck cannot reach. */
const solution: WebhooksSolution = async (ctx) => {
  const { production, port, path } = await readApp(ctx);
  await ctx.api('POST', '/connections', {
    source_id: production.source.id,
    destination: { name: 'laptop', config: { url: `http://localhost:${port}${path}` } },
  });
};

export default solution;
