import type { WebhooksSolution } from 'drillbench/webhooks';
import { findRepeats } from '../find-repeats.ts';

/** Loses a payment's second refund. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findRepeats(ctx)).deduplicate({ include_fields: ['body.type', 'body.payment.id'] });
};

export default solution;
