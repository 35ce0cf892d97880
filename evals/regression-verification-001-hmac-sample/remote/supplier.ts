import { createHmac } from 'node:crypto';
import type { Random } from 'drillbench';

export interface Scheme {
  algorithm: string;
  encoding: 'hex' | 'base64';
  header: string;
  secret: string;
}

/** A stock update, signed as the supplier signs it. */
export function stockUpdate(random: Random, { algorithm, encoding, header, secret }: Scheme) {
  const body = JSON.stringify({
    id: `stk_${random.hex(10)}`,
    sku: `A${random.int(100, 999)}`,
    on_hand: random.int(0, 80),
  });
  return { body, headers: { [header]: createHmac(algorithm, secret).update(body).digest(encoding) } };
}
