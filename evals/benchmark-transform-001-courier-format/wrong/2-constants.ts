import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCourier } from '../read-courier.ts';

/** Always sends what is right for the newest order. */
const solution: WebhooksSolution = async (ctx) => {
  const { fields, install, tryOut } = await readCourier(ctx);
  await install(JSON.stringify(await tryOut(fields())));
};

export default solution;
