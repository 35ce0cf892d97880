import type { Random } from 'drillbench';
import type { Webhook } from 'drillbench/webhooks';

/** Makes orders with each style of number. The seeded history has all but the last. */
export function orders(random: Random, prefix: string) {
  const numbered = (start: string) => (): Webhook => ({
    body: {
      type: 'order.placed',
      order: { number: `${start}${random.int(100_000, 999_999)}`, total: random.int(8, 300) },
    },
  });
  return {
    current: numbered(`${prefix}-`),
    till: numbered('POS-'),
    imported: numbered(`IMP/${prefix}-`),
    bare: numbered('00'),
    unseen: numbered('KIOSK-'),
  };
}
