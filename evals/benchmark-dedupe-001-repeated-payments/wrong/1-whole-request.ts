import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from '../find-repeats.ts';

/** Takes a repeat to be identical to the original. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findRepeats(ctx)).deduplicate({ include_fields: undefined });
};

export default solution;
