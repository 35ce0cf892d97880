import { readFileSync } from 'node:fs';
import type { Connection, GatewayRequest, WebhooksKit } from 'drillbench/webhooks';

type Expressions = { reference?: string; postcode?: string; items?: string };

/** The courier's connection, a real order, and code that builds the courier's fields from expressions on `order`. */
export async function readCourier({ api, list }: WebhooksKit) {
  const manual = readFileSync('courier-api.md', 'utf8');
  const [reference, postcode, items] = [...manual.matchAll(/^\| `(\w+)`/gm)].map((row) => row[1]);
  const connection = (await list<Connection>('/connections')).find(({ destination }) =>
    manual.startsWith(`# ${destination.name}:`),
  );
  if (!connection) throw new Error('no connection leads to the courier');
  const [request] = await list<GatewayRequest>(`/requests?source_id=${connection.source.id}&include=data`);
  const sample = Object(request?.data?.body);
  const address = Object.keys(sample.customer).find((key) => !key.startsWith('billing'));
  const fields = (changes: Expressions = {}): string => `{
    ${reference}: ${changes.reference ?? 'order.number'},
    ${postcode}: ${changes.postcode ?? `order.customer.${address}.postal_code`},
    ${items}: ${changes.items ?? 'order.lines.reduce((sum, line) => sum + line.quantity, 0)'},
  }`;
  const codeOf = (body: string): string =>
    `addHandler('transform', (request) => { const order = request.body; return { ...request, body: ${body} }; });`;
  const install = (body: string, to = connection) => {
    const rule = { type: 'transform', transformation: { name: 'courier-format', code: codeOf(body) } };
    return api('PUT', `/connections/${to.id}`, { rules: [rule, ...to.rules] });
  };
  const tryOut = async (body: string): Promise<unknown> => {
    const run = { code: codeOf(body), request: { headers: {}, body: sample } };
    return (await api<{ request: { body: unknown } }>('PUT', '/transformations/run', run)).request.body;
  };
  return { connection, fields, codeOf, install, tryOut };
}
