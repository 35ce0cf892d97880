import type { WebhooksSolution } from 'drillbench/webhooks';
import { readWarning } from '../read-warning.ts';

/** Stays inside the quota by using almost none of it. */
const solution: WebhooksSolution = async (ctx) => {
  await (await readWarning(ctx)).limit(1, 'minute');
};

export default solution;
