import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCourier } from '../read-courier.ts';

/** Counts an order's lines, and not its items. */
const solution: WebhooksSolution = async (ctx) => {
  const { fields, install } = await readCourier(ctx);
  await install(fields({ items: 'order.lines.length' }));
};

export default solution;
