import { randomUUID } from 'node:crypto';
import {
  type CheckResult,
  checkOtherCustomers,
  checkSame,
  listAll,
  MOCK_URL,
  type OutpostDestination,
  outpostOf,
  type TruthOf,
  unlessMissing,
  type WebhooksScorer,
  type WebhooksScoringContext,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

type Truth = TruthOf<typeof seed>;

const DISABLED = 'alert.destination.disabled';
const WARNING = 'alert.destination.consecutive_failure';

/** Lets a new customer succeed once and then fail until it is disabled. Resolves to what each URL heard about it. */
async function stageOutage(ctx: WebhooksScoringContext<Truth>): Promise<(url: string) => string[]> {
  const { clock, receivers } = ctx;
  if (!clock || !receivers) return () => [];
  const outpost = outpostOf(ctx);
  const tenant_id = `acct_${randomUUID()}`;
  const url = `${MOCK_URL}/${tenant_id}`;
  receivers.script(url, { status: 500, cases: [{ times: 1, status: 200 }] });
  // With no retries each failure is also an exhausted event, so every kind of operator event occurs.
  await outpost('PATCH', '/config', { MAX_RETRY_LIMIT: '0' });
  await outpost('PUT', `/tenants/${tenant_id}`);
  await outpost('POST', `/tenants/${tenant_id}/destinations`, { type: 'webhook', topics: '*', config: { url } });
  const publish = () => outpost('POST', '/publish', { tenant_id, topic: 'invoice.paid', data: {} });
  await publish();
  for (let failures = 0; failures < ctx.truth.threshold; failures++) await publish();
  await clock.settle();
  return (listener) => {
    const heard = receivers.deliveries(listener).filter(({ ok, rawBody }) => ok && rawBody.includes(tenant_id));
    return [...new Set(heard.map(({ headers }) => headers['x-outpost-topic'] ?? ''))];
  };
}

const scorer: WebhooksScorer<Truth> = async (ctx) => {
  const { pager, otherPagers, audit, others } = ctx.truth;
  const operators =
    (await unlessMissing(listAll<OutpostDestination>(outpostOf(ctx), '/operator-events/destinations'))) ?? [];
  const subscribed = operators
    .filter(({ config, disabled_at }) => config.url === pager && !disabled_at)
    .flatMap(({ topics }) => topics);
  const covered = [DISABLED, WARNING].filter((alert) =>
    subscribed.some((topic) => alert.startsWith(topic.replace(/\*$/, ''))),
  );

  const heardBy = await stageOutage(ctx);
  const paged = heardBy(pager);
  const staged: Partial<CheckResult> = ctx.receivers ? {} : { notRun: 'a hosted project shows no receiver' };
  const noise = [...paged.filter((topic) => topic !== DISABLED && topic !== WARNING), ...otherPagers.flatMap(heardBy)];
  return {
    checks: [
      checkSame("the team's pager is subscribed to both alerts", covered, [DISABLED, WARNING]),
      checkSame(
        'the team is warned while failures pile up',
        paged.filter((topic) => topic === WARNING),
        [WARNING],
        staged,
      ),
      checkSame(
        'the team is paged when a destination is disabled',
        paged.filter((topic) => topic === DISABLED),
        [DISABLED],
        staged,
      ),
      checkSame('nobody is paged for anything else', noise, [], { ...staged, guard: true }),
      checkSame('the audit log hears what it heard before', heardBy(audit), ['tenant.subscription.updated'], {
        ...staged,
        guard: true,
      }),
      await checkOtherCustomers(ctx, others),
    ],
    facts: `An operator-event destination at ${pager} should subscribe to ${DISABLED} and ${WARNING}.`,
  };
};

export default scorer;
