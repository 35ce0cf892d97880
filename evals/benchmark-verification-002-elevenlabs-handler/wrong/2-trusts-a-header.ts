import type { WebhooksSolution } from 'drillbench/webhooks';
import { findCalls, requireOfRequests } from '../lock-down.ts';

/** Believes a header that anyone can send. */
const solution: WebhooksSolution = async (ctx) => {
  await (await findCalls(ctx)).changeSource();
  requireOfRequests("request.headers['x-hookdeck-verified'] === 'true'");
};

export default solution;
