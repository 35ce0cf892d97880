import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from '../find-repeats.ts';

/** Overwrites the retry rule. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findRepeats(ctx)).deduplicate({}, []);
};

export default solution;
