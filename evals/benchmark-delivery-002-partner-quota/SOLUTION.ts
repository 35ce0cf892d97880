import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWarning } from './read-warning.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { quota, feeds, limit } = await readWarning(ctx);
  const share = Math.floor(quota / feeds.length);
  await limit(share, 'minute');
  return `${feeds.length} destinations share the quota of ${quota} a minute, so each is now limited to ${share}. The excess waits in a queue.`;
};

export default solution;
