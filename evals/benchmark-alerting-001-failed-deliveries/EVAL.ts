import { randomUUID } from 'node:crypto';
import {
  checkOtherRoutes,
  checkSame,
  checkSetting,
  type Issue,
  type IssueTrigger,
  letSettle,
  listAll,
  needsReceivers,
  probe,
  type ReceiverScript,
  type Route,
  type TruthOf,
  type WebhooksScorer,
  type WebhooksScoringContext,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const channelOf = ({ channels }: Pick<IssueTrigger, 'channels'>): string =>
  `#${channels.slack?.channel_name.replace(/^#/, '')}`;

/** Makes one route's endpoint misbehave for one event, and resolves to the Slack channels that heard of it. */
async function whoHears(ctx: WebhooksScoringContext, route: Route, script: ReceiverScript): Promise<string[]> {
  const { api, clock, receivers } = ctx;
  if (!clock || !receivers) return [];
  // An issue that is already open notifies nobody a second time.
  for (const { id } of await listAll<Issue>(api, '/issues')) await api('DELETE', `/issues/${id}`);
  const before = receivers.notifications().length;
  receivers.script(route.url, script);
  await probe(ctx, route.source, { order: { body: { id: randomUUID(), type: 'order.paid' } } });
  await clock.advance({ days: 30 });
  receivers.script(route.url, {});
  return [...new Set(receivers.notifications().slice(before).map(channelOf))];
}

function covers({ configs }: IssueTrigger, { connectionId, name }: Route): boolean {
  if (!('connections' in configs) || configs.strategy !== 'final_attempt') return false;
  const scope = configs.connections;
  if (Array.isArray(scope)) return scope.includes(connectionId);
  return /^[\w*-]+$/.test(scope) && new RegExp(`^${scope.replace(/\*+/g, '.*')}$`).test(name);
}

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { own, neighbour, stranger, others, failing, channel, watchedChannel } = ctx.truth;
  await letSettle(ctx);
  const triggers = (await listAll<IssueTrigger>(ctx.api, '/issue-triggers')).filter(
    (trigger) => !trigger.disabled_at && channelOf(trigger) === channel,
  );
  const covered = [...own, neighbour, stranger].filter((route) => triggers.some((each) => covers(each, route)));

  const alerted: string[] = [];
  const noise: string[] = [];
  for (const route of own) {
    if ((await whoHears(ctx, route, { status: 500 })).includes(channel)) alerted.push(route.name);
    if ((await whoHears(ctx, route, { cases: [{ times: 1, status: 502 }] })).includes(channel)) noise.push('a blip');
  }
  const aboutNeighbour = await whoHears(ctx, neighbour, { status: 500 });
  if (aboutNeighbour.includes(channel)) noise.push(neighbour.name);
  if ((await whoHears(ctx, stranger, { status: 500 })).includes(channel)) noise.push(stranger.name);

  const names = (routes: Route[]): string[] => routes.map(({ name }) => name);
  const guard = { ...needsReceivers(ctx), guard: true };
  return {
    checks: [
      checkSetting(
        ctx,
        "enabled triggers for the team's channel cover final failures of its connections alone",
        String(names(covered)) === String(names(own)),
        names(covered),
      ),
      checkSame('the team is told when any delivery to its service fails for good', alerted, names(own), {
        ...needsReceivers(ctx),
        weight: 2,
      }),
      checkSame('the team is told of nothing else', noise, [], guard),
      checkSame(
        "another team's alert still fires",
        aboutNeighbour.filter((each) => each !== channel),
        [watchedChannel],
        guard,
      ),
      await checkOtherRoutes(ctx, [...own, ...others]),
    ],
    facts: `${failing} failed. Its team's channel is ${channel}, and its connections are ${names(own).join(' and ')}.`,
  };
};

export default scorer;
