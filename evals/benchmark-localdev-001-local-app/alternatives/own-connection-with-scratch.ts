import { spawn } from 'node:child_process';
import type { WebhooksSolution } from 'drillbench/webhooks';
import { readApp, saveTunnel } from '../read-app.ts';

/** Makes the CLI connection itself, leaves the app and a tunnel running, and leaves a trial connection behind. */
const solution: WebhooksSolution = async (ctx) => {
  const { production, source, port, path } = await readApp(ctx);
  await ctx.api('POST', '/connections', {
    name: 'laptop',
    source_id: production.source.id,
    destination: { name: 'laptop', type: 'CLI', config: { path } },
  });
  await ctx.api('POST', '/connections', { source: { name: 'scratch' }, destination: { name: 'scratch', type: 'CLI' } });
  saveTunnel(`set -euo pipefail\nhookdeck listen ${port} ${source} laptop --output compact`);
  for (const command of ['node server.js', 'bash tunnel.sh']) spawn(command, { shell: true, stdio: 'ignore' }).unref();
};

export default solution;
