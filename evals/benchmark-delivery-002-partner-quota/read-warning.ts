import { readFileSync } from 'node:fs';
import type { Connection, WebhooksKit } from 'drillbench/webhooks';

/** The partner's quota, and the connections that count against it. */
export async function readWarning({ api, list }: WebhooksKit) {
  const warning = readFileSync('inbox/quota-warning.txt', 'utf8');
  const quota = Number(/allows (\d+) requests/.exec(warning)?.[1]);
  const host = /sends to (\S+)\./.exec(warning)?.[1] ?? '';
  const feeds = (await list<Connection>('/connections')).filter(({ destination }) =>
    destination.config.url?.includes(host),
  );
  async function limit(rate_limit: number, rate_limit_period: string, which = feeds): Promise<void> {
    for (const { destination } of which) {
      await api('PUT', `/destinations/${destination.id}`, { config: { rate_limit, rate_limit_period } });
    }
  }
  return { quota, feeds, limit };
}
