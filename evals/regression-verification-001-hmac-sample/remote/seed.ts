import { defineSeed, idsAt, openWorld, RETRIES, sendHistory } from 'drillbench/webhooks';
import { type Scheme, stockUpdate } from './supplier.ts';

/** SHA-256 in hex is left out, since that is what a guess would be. */
const DIGESTS: Pick<Scheme, 'algorithm' | 'encoding'>[] = [
  { algorithm: 'sha256', encoding: 'base64' },
  { algorithm: 'sha512', encoding: 'base64' },
  { algorithm: 'sha512', encoding: 'hex' },
  { algorithm: 'sha1', encoding: 'base64' },
  { algorithm: 'sha1', encoding: 'hex' },
];

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, others } = await openWorld(seed);
  const supplier = random.pick(['boltworks', 'greenacre', 'millrace']);
  const header = `x-${supplier}-${random.pick(['signature', 'digest', 'hmac'])}`;
  const scheme = { ...random.deal('digest', DIGESTS), header, secret: random.hex(32) };
  const route = await connect({ source: supplier, destination: 'stock-levels', rules: [RETRIES] });
  const sample = stockUpdate(random, scheme);
  seed.file(
    'supplier-email.txt',
    `From: integrations@${supplier}.example
Subject: Our webhooks are now signed

Every webhook from us now carries an HMAC of its body, so that you can tell it is ours.

Your shared key: ${scheme.secret}

Here is one that we sent you today, to test against:

${header}: ${sample.headers[header]}

${sample.body}
`,
  );

  await sendHistory(
    seed,
    route.source,
    [8, 1],
    [{ body: stockUpdate(random, scheme).body }, stockUpdate(random, scheme), sample],
  );
  await seed.ago(0);
  seed.prove((await idsAt(seed, route)).length === 3, 'an unsigned webhook got through with the signed ones');
  return { route, scheme, others };
});
