import type { Connection, GatewayRequest, WebhooksKit } from 'drillbench/webhooks';

/** The ledger's connection, the field that names a notification, and how long the provider resends for. */
export async function findRepeats({ api, list }: WebhooksKit) {
  const ledger = (await list<Connection>('/connections')).find(({ destination }) => /ledger/.test(destination.name));
  if (!ledger) throw new Error('no connection leads to the ledger');
  const [request] = await list<GatewayRequest>(`/requests?source_id=${ledger.source.id}&include=data`);
  const key = Object.entries(Object(request?.data?.body)).find(([, value]) => String(value).startsWith('ntf_'))?.[0];
  const window = Number(/(\d+) minutes/.exec(ledger.source.description ?? '')?.[1]) * 60_000;
  const deduplicate = (changes: object = {}, kept = ledger.rules) => {
    const rule = { type: 'deduplicate', window, include_fields: [`body.${key}`], ...changes };
    return api('PUT', `/connections/${ledger.id}`, { rules: [rule, ...kept] });
  };
  return { ledger, key, window, deduplicate };
}
