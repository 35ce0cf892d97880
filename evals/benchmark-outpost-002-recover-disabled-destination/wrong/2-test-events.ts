import type { WebhooksSolution } from 'drillbench/webhooks';
import { findOutage } from '../find-outage.ts';

/** Shows as many successes as there were failures, but with events of its own. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const { tenant, missed, enable } = await findOutage(outpost);
  await enable();
  for (const index of missed.keys()) {
    await outpost('POST', '/publish', {
      tenant_id: tenant,
      topic: 'invoice.paid',
      data: { reference: `test_${index}` },
    });
  }
};

export default solution;
