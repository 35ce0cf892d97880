import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from '../find-repeats.ts';

/** Catches only a repeat that follows at once. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findRepeats(ctx)).deduplicate({ window: 60_000 });
};

export default solution;
