import { randomUUID } from 'node:crypto';
import {
  burst,
  checkOtherRoutes,
  checkSetting,
  connectionsTo,
  type Destination,
  letSettle,
  needsReceivers,
  post,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const MINUTES = { second: 1 / 60, minute: 1, hour: 60, concurrent: 0 };

function perMinute({ config }: Destination): number {
  return config.rate_limit ? config.rate_limit / MINUTES[config.rate_limit_period ?? 'second'] : Infinity;
}

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { feeds, orders, warehouse, others, quota } = ctx.truth;
  await letSettle(ctx);
  const connections = (await Promise.all(feeds.map((feed) => connectionsTo(ctx, feed)))).flat();
  const live = connections.filter(({ disabled_at }) => !disabled_at);
  const rates = new Map(live.map(({ destination }) => [destination.id, perMinute(destination)]));
  const allowed = [...rates.values()].reduce((sum, rate) => sum + rate, 0);

  // Each feed alone could fill the first minute, so any way of dividing the quota shows its full rate.
  const each = ctx.receivers ? quota + 1 : 0;
  const rushes = [];
  for (const { source } of feeds) {
    const webhooks = burst(source.name, each, () => ({ body: { id: randomUUID(), type: 'activity' } }));
    rushes.push(await post(ctx, source, webhooks));
  }
  await ctx.clock?.settle();
  const attempts = rushes.flatMap((rush) => rush.attempts(orders));
  const refused = attempts.filter(({ ok }) => !ok).length;
  const start = Math.min(...attempts.map(({ at }) => at));
  const firstMinute = attempts.filter(({ at }) => at < start + 60_000).length;
  const prompt = rushes.flatMap((rush) => rush.attempts(warehouse)).filter(({ ok, at }) => ok && at === start).length;
  const guard = { ...needsReceivers(ctx), guard: true };
  return {
    checks: [
      checkSetting(
        ctx,
        "the limits on the partner's destinations add up to most of the quota, and no more",
        allowed > quota / 2 && allowed <= quota,
        `${allowed} a minute`,
      ),
      {
        name: 'a rush on both feeds is delivered in full, and the partner refuses none of it',
        passed: refused === 0 && attempts.length === each * feeds.length,
        weight: 2,
        expected: `${each * feeds.length} attempts, none refused`,
        found: `${attempts.length} attempts, ${refused} refused`,
        ...needsReceivers(ctx),
      },
      {
        name: 'a backlog uses most of the quota',
        passed: firstMinute > quota / 2,
        expected: `more than ${quota / 2} in the first minute`,
        found: String(firstMinute),
        ...guard,
      },
      {
        name: 'the warehouse gets a rush at once, as before',
        passed: prompt === each,
        expected: String(each),
        found: String(prompt),
        ...guard,
      },
      await checkOtherRoutes(ctx, [...feeds, ...others]),
    ],
    facts: `${feeds.map(({ destination }) => destination).join(' and ')} share a quota of ${quota} requests a minute.`,
  };
};

export default scorer;
