import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCourier } from '../read-courier.ts';

/** Adds the three fields to the order. */
const solution: WebhooksSolution = async (ctx) => {
  const { fields, install } = await readCourier(ctx);
  await install(`{ ...order, ...${fields()} }`);
};

export default solution;
