import type { Connection, WebhooksKit } from 'drillbench/webhooks';

/** Fulfilment's connection, and how the numbers that it takes begin. */
export async function findFulfilment({ api, list }: WebhooksKit) {
  const connection = (await list<Connection>('/connections')).find(
    ({ destination }) => destination.name === 'fulfilment',
  );
  if (!connection) throw new Error('no connection leads to fulfilment');
  const prefix = /such as ([A-Z]+-)/.exec(connection.destination.description ?? '')?.[1];
  const addRules = (rules: object[], to = connection) =>
    api('PUT', `/connections/${to.id}`, { rules: [...rules, ...to.rules] });
  const filter = (number: object, to = connection) => addRules([{ type: 'filter', body: { order: { number } } }], to);
  return { connection, prefix, addRules, filter };
}
