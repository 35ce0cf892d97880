import type { WebhooksSolution } from 'drillbench/webhooks';

/** Also resends the bookings that were typed in by hand. */
const solution: WebhooksSolution = async ({ api }) => {
  await api('POST', '/bulk/events/retry', { query: { status: 'FAILED', response_status: 503 } });
};

export default solution;
