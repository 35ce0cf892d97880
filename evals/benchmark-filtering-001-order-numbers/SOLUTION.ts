import type { WebhooksSolution } from 'drillbench/webhooks';
import { findFulfilment } from './find-fulfilment.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { prefix, filter } = await findFulfilment(ctx);
  await filter({ $startsWith: prefix });
  return `Filters have no regular expressions, so I used $startsWith: fulfilment now gets only numbers that begin with ${prefix}.`;
};

export default solution;
