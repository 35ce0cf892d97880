import { readFileSync } from 'node:fs';
import type { Connection, WebhooksKit } from 'drillbench/webhooks';

/** The connection to the worker that the README describes, and the settings that suit it. */
export async function readWorker({ api, list }: WebhooksKit) {
  const readme = readFileSync('worker/README.md', 'utf8');
  const connections = await list<Connection>('/connections');
  const connection = connections.find(({ destination }) => readme.startsWith(`# ${destination.name}\n`));
  if (!connection) throw new Error('no connection leads to the worker');
  const url = new URL(connection.destination.config.url ?? '');
  url.searchParams.delete('wait');
  const slots = Number(/(\d+) slots/.exec(readme)?.[1]);
  const config = { url: url.href, rate_limit: slots, rate_limit_period: 'concurrent' };
  const configure = (changes: object = {}) =>
    api('PUT', `/destinations/${connection.destination.id}`, { config: { ...config, ...changes } });
  return { connection, slots, config, configure };
}
