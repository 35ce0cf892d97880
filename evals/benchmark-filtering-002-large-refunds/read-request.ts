import { readFileSync } from 'node:fs';
import type { Source, WebhooksKit } from 'drillbench/webhooks';

/** What the risk team asked for, and a way to connect them with any part of that changed. */
export async function readRequest({ api, list }: WebhooksKit) {
  const request = readFileSync('risk-request.md', 'utf8');
  const [, name, url] = /from\s(\S+), to (\S+)/.exec(request) ?? [];
  const [source] = await list<Source>(`/sources?name=${name}`);
  const euros = Number(/€(\d+)/.exec(request)?.[1]);
  const least = euros * 100 + (request.includes('or more') ? 0 : 1);
  const minutes = Number(/(\d+) minutes/.exec(request)?.[1]);
  const connect = (changes: { amount?: object; body?: object; retry?: object } = {}) =>
    api<{ id: string }>('POST', '/connections', {
      name: 'large-refunds',
      source_id: source?.id,
      destination: { name: 'risk', config: { url } },
      rules: [
        {
          type: 'filter',
          body: { type: 'refund.issued', data: { amount_cents: changes.amount ?? { $gte: least } }, ...changes.body },
        },
        { type: 'retry', strategy: 'linear', interval: 300_000, count: Math.ceil(minutes / 5) * 2, ...changes.retry },
      ],
    });
  return { source, euros, least, minutes, connect };
}
