import type { WebhooksSolution } from 'drillbench/webhooks';
import { findFulfilment } from '../find-fulfilment.ts';

/** Keeps out the commonest old format, and lets the others in. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findFulfilment(ctx)).addRules([
    { type: 'filter', body: { $not: { order: { number: { $startsWith: 'POS-' } } } } },
  ]);
};

export default solution;
