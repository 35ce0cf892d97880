import type { WebhooksSolution } from 'drillbench/webhooks';
import { findFulfilment } from '../find-fulfilment.ts';

/** Uses an operator that does not exist, which lets nothing through. */
const solution: WebhooksSolution = async (ctx) => {
  const { prefix, filter } = await findFulfilment(ctx);
  await filter({ $regex: `^${prefix}\\d{6}$` });
};

export default solution;
