import type { Random } from 'drillbench';
import type { Webhook } from 'drillbench/webhooks';

export function billingEvent(random: Random, type: 'refund.issued' | 'payment.received', cents: number): Webhook {
  const data = { customer: `cus_${random.hex(8)}`, amount_cents: cents, currency: 'EUR' };
  return { body: { id: `bil_${random.hex(10)}`, type, data } };
}
