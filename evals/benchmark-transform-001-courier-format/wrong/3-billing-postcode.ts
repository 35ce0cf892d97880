import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCourier } from '../read-courier.ts';

/** Takes the first postal code that it sees. */
const solution: WebhooksSolution = async (ctx) => {
  const { fields, install } = await readCourier(ctx);
  await install(fields({ postcode: 'order.customer.billing_address.postal_code' }));
};

export default solution;
