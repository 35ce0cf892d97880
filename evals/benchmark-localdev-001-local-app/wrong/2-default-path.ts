import type { WebhooksSolution } from 'drillbench/webhooks';
import { readApp, saveTunnel } from '../read-app.ts';

/** Forwards to the root, where the app answers 404. */
const solution: WebhooksSolution = async (ctx) => {
  const { source, port } = await readApp(ctx);
  saveTunnel(`hookdeck listen ${port} ${source}`);
};

export default solution;
