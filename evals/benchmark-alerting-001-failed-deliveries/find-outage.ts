import { readFileSync } from 'node:fs';
import type { Connection, GatewayEvent, IssueTrigger, WebhooksKit } from 'drillbench/webhooks';

/** The service whose deliveries failed, its connections, its team's channel and the trigger that was switched off. */
export async function findOutage({ api, list }: WebhooksKit) {
  const [failure] = (await list<GatewayEvent>('/events')).filter(({ response_status }) => response_status !== 200);
  const own = await list<Connection>(`/connections?destination_id=${failure?.destination_id}`);
  const service = own[0]?.destination.name;
  const channel = new RegExp(`\\| ${service} \\|.*(#\\S+)`).exec(readFileSync('teams.md', 'utf8'))?.[1];
  const stale = (await list<IssueTrigger>('/issue-triggers')).find(({ disabled_at }) => disabled_at);
  const alert = (configs: object = {}, channels: object = { slack: { channel_name: channel } }) =>
    api('POST', '/issue-triggers', {
      type: 'delivery',
      configs: { strategy: 'final_attempt', connections: own.map(({ id }) => id), ...configs },
      channels,
    });
  return { service, channel, failure, stale, alert };
}
