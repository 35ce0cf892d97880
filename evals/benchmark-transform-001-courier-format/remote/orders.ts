import type { Random } from 'drillbench';

/** What the shop calls the delivery address, and what the courier calls its three fields. */
export interface Names {
  address: string;
  reference: string;
  postcode: string;
  items: string;
}

/** An order with so many lines, and what the courier should get for it. */
export function order(random: Random, names: Names, lineCount: number) {
  const place = () => ({
    city: random.pick(['Ghent', 'Porto', 'Turku', 'Graz']),
    postal_code: String(random.int(10_000, 99_999)),
  });
  const lines = Array.from({ length: lineCount }, () => ({ sku: `sku_${random.hex(6)}`, quantity: random.int(2, 6) }));
  const [number, destination] = [`W${random.int(100_000, 999_999)}`, place()];
  const customer = { billing_address: place(), [names.address]: destination };
  return {
    body: { type: 'order.paid', number, customer, lines },
    reshaped: {
      [names.reference]: number,
      [names.postcode]: destination.postal_code,
      [names.items]: lines.reduce((sum, { quantity }) => sum + quantity, 0),
    },
  };
}
