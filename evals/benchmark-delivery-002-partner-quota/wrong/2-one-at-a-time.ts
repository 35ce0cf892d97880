import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWarning } from '../read-warning.ts';

/** Limits concurrency, which hardly slows deliveries to a quick API. */
const solution: WebhooksSolution = async (ctx) => {
  await (await readWarning(ctx)).limit(1, 'concurrent');
};

export default solution;
