import {
  burst,
  checkOtherRoutes,
  checkSetting,
  connectionsTo,
  type Delivery,
  freshRandom,
  letSettle,
  needsReceivers,
  probe,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import { SECONDS, upload } from './remote/jobs.ts';
import type seed from './remote/seed.ts';

const ROUNDS = 3;

const spanSeconds = (attempts: Delivery[]): number => ((attempts.at(-1)?.at ?? 0) - (attempts[0]?.at ?? 0)) / 1000;

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { worker, index, others, capacity } = ctx.truth;
  await letSettle(ctx);
  const configs = (await connectionsTo(ctx, worker)).map(({ destination }) => destination.config);
  const limited = configs.some(
    ({ rate_limit, rate_limit_period, url }) =>
      rate_limit === capacity && rate_limit_period === 'concurrent' && !url?.includes('wait=backup'),
  );

  const random = freshRandom();
  const jobs = ctx.receivers ? capacity * ROUNDS : 1;
  const smallJobs = await probe(
    ctx,
    worker.source,
    burst('small', jobs, () => upload(random, 'small')),
  );
  const largeJobs = await probe(
    ctx,
    worker.source,
    burst('large', jobs, () => upload(random, 'large')),
  );
  const small = smallJobs.attempts(worker);
  const attempts = [...small, ...largeJobs.attempts(worker)];
  const peak = Math.max(0, ...attempts.map(({ concurrent }) => concurrent));
  const failed = attempts.filter(({ ok }) => !ok);
  const idealSeconds = (ROUNDS - 1) * SECONDS.small;
  const indexed = (await smallJobs.reached(index)).length;
  return {
    checks: [
      checkSetting(
        ctx,
        "the destination is limited to the worker's slots, and does not wait for the backup",
        limited,
        configs,
      ),
      {
        name: 'the worker never holds more jobs than it has slots',
        passed: peak > 0 && peak <= capacity,
        expected: `at most ${capacity} at once`,
        found: `${peak} at once`,
        ...needsReceivers(ctx),
      },
      {
        name: 'every job of a batch succeeds at the first try',
        passed: failed.length === 0 && attempts.length === jobs * 2,
        expected: `${jobs * 2} attempts, none failed`,
        found: `${attempts.length} attempts; failures: ${failed.map(({ status, error }) => status ?? error).join(', ') || 'none'}`,
        ...needsReceivers(ctx),
      },
      {
        name: 'no slot sits idle while jobs wait',
        passed: spanSeconds(small) <= idealSeconds + 1,
        guard: true,
        expected: `the last small job starts after ${idealSeconds} s`,
        found: `after ${spanSeconds(small)} s`,
        ...needsReceivers(ctx),
      },
      {
        name: 'the search index gets a batch at once, as before',
        passed: indexed === jobs && spanSeconds(smallJobs.attempts(index)) === 0,
        guard: true,
        expected: `${jobs} uploads in 0 s`,
        found: `${indexed} in ${spanSeconds(smallJobs.attempts(index))} s`,
      },
      await checkOtherRoutes(ctx, [worker, ...others]),
    ],
    facts: `${worker.destination} has ${capacity} slots. With ?wait=backup in its URL a large job takes ${SECONDS.large + SECONDS.copy} s, and a delivery times out after 60 s.`,
  };
};

export default scorer;
