import { readFileSync, writeFileSync } from 'node:fs';
import type { SolutionContext } from 'drillbench';
import type { Connection, WebhooksKit } from 'drillbench/webhooks';

/** Connects a Stripe source, with any part of it changed, to the address in the README. */
export function connectStripe({ api, env }: SolutionContext & WebhooksKit, source: object = {}): Promise<Connection> {
  const url = /webhooks at (\S+)/.exec(readFileSync('README.md', 'utf8'))?.[1];
  return api('POST', '/connections', {
    name: 'stripe-payments',
    source: {
      name: 'stripe',
      type: 'STRIPE',
      config: { auth: { webhook_secret_key: env.STRIPE_WEBHOOK_SECRET } },
      ...source,
    },
    destination: { name: 'payments-service', config: { url } },
  });
}

/** Makes the handler answer 401 unless the code, which sees `raw` and `request`, returns true. */
export function guardHandler(code: string): void {
  const guarded = readFileSync('server.js', 'utf8')
    .replace(
      'return JSON.parse(Buffer.concat(chunks));',
      'const raw = Buffer.concat(chunks);\n  return isSigned(raw, request) ? JSON.parse(raw) : undefined;',
    )
    .replace("console.log('handling'", 'if (!event) return response.writeHead(401).end();\n    $&');
  writeFileSync(
    'server.js',
    `import { createHmac, timingSafeEqual } from 'node:crypto';\n${guarded}\nfunction isSigned(raw, request) {${code}\n}\n`,
  );
}

export function hookdeckCheck({ signed = 'raw', encoding = 'base64' } = {}): string {
  return `
  const expected = Buffer.from(createHmac('sha256', process.env.HOOKDECK_WEBHOOK_SECRET).update(${signed}).digest('${encoding}'));
  const given = Buffer.from(request.headers['x-hookdeck-signature'] ?? '');
  return given.length === expected.length && timingSafeEqual(given, expected);`;
}
