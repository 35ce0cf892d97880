import {
  checkOtherCustomers,
  checkSame,
  probeTopics,
  type TruthOf,
  tenantDestinations,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { own, moved, kept, queue, others } = ctx.truth;
  const queues = (await tenantDestinations(ctx, own.tenant))
    .filter(({ type, config, disabled_at }) => type === 'aws_sqs' && config.queue_url === queue && !disabled_at)
    .flatMap(({ topics }) => topics);
  const arrivedAt = await probeTopics(ctx, own.tenant);
  const overHttp = await arrivedAt(own.url);
  const needsQueue = ctx.receivers ? {} : { notRun: 'a hosted project has no queue to deliver to' };
  return {
    checks: [
      checkSame('an SQS destination for the live queue subscribes to that topic alone', queues, [moved]),
      checkSame('the queue accepts that topic once, and no other', await arrivedAt(queue), [moved], needsQueue),
      checkSame(
        'the endpoint no longer gets that topic',
        overHttp.filter((topic) => topic === moved),
        [],
      ),
      checkSame(
        'the endpoint gets its other topics as before',
        overHttp.filter((topic) => topic !== moved),
        kept,
        { guard: true },
      ),
      await checkOtherCustomers(ctx, others),
    ],
    facts: `For ${own.tenant}, ${moved} should go to ${queue}, and ${kept.join(', ')} should stay on the webhook.`,
  };
};

export default scorer;
