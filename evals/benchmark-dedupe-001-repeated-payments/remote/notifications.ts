import type { Random } from 'drillbench';

/** Makes the provider's notifications. Each sending of one has a `delivery` of its own. */
export function notifications(random: Random, key: string) {
  const payment = () => ({ id: `pay_${random.hex(10)}`, amount: random.int(5, 400) * 100, currency: 'EUR' });
  const notify = (type: string, about = payment()) => {
    const event = { [key]: `ntf_${random.hex(12)}`, type, payment: about };
    let attempt = 0;
    return () => ({ body: { ...event, delivery: { id: `dlv_${random.hex(12)}`, attempt: ++attempt } } });
  };
  return { payment, notify };
}
