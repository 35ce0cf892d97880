import type { WebhooksSolution } from 'drillbench/webhooks';
import { findFulfilment } from '../find-fulfilment.ts';

/** Also matches an imported number that holds the prefix. */
const solution: WebhooksSolution = async (ctx) => {
  const { prefix, filter } = await findFulfilment(ctx);
  await filter({ $in: prefix });
};

export default solution;
