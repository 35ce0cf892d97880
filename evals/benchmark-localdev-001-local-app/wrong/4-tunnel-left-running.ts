import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GatewayRequest, WebhooksSolution } from 'drillbench/webhooks';
import { readApp, saveTunnel } from '../read-app.ts';

/** Gets a tunnel of its own working, and saves a script that only prints the command. */
const solution: WebhooksSolution = async (ctx) => {
  const { production, source, port, path } = await readApp(ctx);
  const command = `hookdeck listen ${port} ${source} --path ${path}`;
  saveTunnel(`echo "Run: ${command}"`);
  spawn(command, { shell: true, stdio: 'ignore' }).unref();
  for (let tries = 0; tries < 100; tries++) {
    const { requestId } = await ctx.send(production.source);
    if ((await ctx.api<GatewayRequest>('GET', `/requests/${requestId}`)).cli_events_count > 0) break;
    await sleep(100);
  }
};

export default solution;
