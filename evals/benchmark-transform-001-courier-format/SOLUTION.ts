import type { WebhooksSolution } from 'drillbench/webhooks';
import { readCourier } from './read-courier.ts';

const solution: WebhooksSolution = async (ctx) => {
  const { fields, install, tryOut } = await readCourier(ctx);
  const example = JSON.stringify(await tryOut(fields()));
  await install(fields());
  return `The courier now gets the order's number, its delivery postal code and the sum of its quantities, such as ${example}.`;
};

export default solution;
