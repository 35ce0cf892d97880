import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from '../find-repeats.ts';

/** Drops the repeat, and with it every other payment in the window. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findRepeats(ctx)).deduplicate({ include_fields: ['body.type'] });
};

export default solution;
