import type { WebhooksSolution } from 'drillbench/webhooks';
import { readApp, saveTunnel } from './read-app.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { source, port, path } = await readApp(ctx);
  saveTunnel(`exec hookdeck listen ${port} ${source} --path ${path}`);
  return `While tunnel.sh runs, ${source} webhooks also reach your app at ${path}. It uses a connection of its own, so production is untouched.`;
};

export default solution;
