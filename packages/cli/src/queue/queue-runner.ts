import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import { messageOf } from '#core';
import { judgeFor } from '../batch/judge-batch.ts';
import { Spending } from '../batch/spending.ts';
import type { BatchRun, Lacking, TrialRunner, Watchers } from '../batch/trial-runner.ts';
import { commandName } from '../shell/command-name.ts';
import { note } from '../shell/output.ts';
import { queueAddress } from './address.ts';
import { Channel, PREFIX } from './channel.ts';
import { Collector } from './collector.ts';
import { connect } from './connect.ts';
import { offerOf } from './offer.ts';
import type { Offer, TrialJob } from './protocol.ts';

const POLL_MS = 200;
const MOST_QUEUED = 10_000;
/** A trial whose record never arrives must not be paid for without end. */
const MOST_TIMES_QUEUED = 3;
const DEFAULT_WORKER_WAIT_SEC = 600;
/** The spender that stands for what the batch had spent beyond what workers have stated. */
const RECORDED = 'recorded';

interface Dispatch {
  channel: Channel;
  queue: Queue<TrialJob>;
  collector: Collector;
  offer: Offer;
  /** Tells the workers what was spent before, and stores what they have spent with the batch. */
  shareSpending(): Promise<void>;
  headersOf: Watchers['headersOf'];
}

/** Has the workers of a queue run the trials. The records, the judge and the report stay on this machine. */
export async function queueRunner(run: BatchRun, before: Lacking, url: string): Promise<TrialRunner> {
  const { batch, plan } = run;
  const address = queueAddress(url);
  const offer = await offerOf(run);
  const spending = new Spending(batch, [...before.earlier.values()]);
  let spentUsd = spending.beforeUsd;
  const onCharge = (usd: number): void => spending.add(usd);
  const purse = { onCharge, underWay: spending.underWay.hold, spentUsd: () => spentUsd };
  const judge = plan.judge && (await judgeFor(plan.judge, { ...run, ...purse }));
  const connection = await connect(address);
  const channel = new Channel(connection.redis, offer.batch);
  // BullMQ repeats the connection's errors, which the commands below also meet.
  const queue = new Queue<TrialJob>(offer.batch, { connection: connection.redis, prefix: PREFIX });
  queue.on('error', () => {});
  const clear = async (): Promise<void> => {
    await channel.withdraw();
    await queue.obliterate({ force: true });
  };

  return {
    where: `on the workers of ${address.shown}`,
    judge,
    async run(lacking, { headersOf, progress }) {
      const collector = new Collector(batch, lacking, progress);
      const spentByWorkers = await channel.spentUsd({ except: RECORDED });
      const recordedUsd = Math.max(0, spentUsd - spentByWorkers);
      const shareSpending = async (): Promise<void> => {
        await channel.stateSpending(RECORDED, recordedUsd);
        const addedUsd = Math.max(0, (await channel.spentUsd()) - spentUsd);
        spentUsd += addedUsd;
        onCharge(addedUsd);
      };
      try {
        await clear();
        while (await channel.read((message) => collector.takeLeftOver(message)));
        if (collector.pending.size > 0) note(`Start each with \`${commandName()} worker --queue ${address.shown}\`.`);
        await dispatch(run, { channel, queue, collector, offer, shareSpending, headersOf });
        await shareSpending();
        await clear();
      } catch (error) {
        if (connection.redis.status === 'ready') {
          await clear();
          throw error;
        }
        collector.halts.add(`${address.shown} stopped answering (${messageOf(error)})`);
      }
      return [...collector.halts];
    },
    async [Symbol.asyncDispose]() {
      using _ = connection;
      await queue.close();
    },
  };
}

async function dispatch({ flags, signal }: BatchRun, work: Dispatch): Promise<void> {
  const { channel, queue, collector, offer } = work;
  const { workerWaitSec = DEFAULT_WORKER_WAIT_SEC } = flags;
  const timesQueued = new Map<string, number>();
  let attendedAt = performance.now();
  while (collector.pending.size > 0 && !signal.aborted) {
    await work.shareSpending();
    await channel.publish(offer);
    // Counted before the messages are read, because a worker posts its outcome before its job ends.
    const isEmpty = (await queue.getJobCountByTypes('waiting', 'active', 'failed')) === 0;
    const hadNews = await channel.read((message) => collector.take(message));
    if (flags.failFast && collector.hasError) await channel.halt('--fail-fast stopped the batch at its first error');
    if (hadNews) continue;

    for (const job of await queue.getFailed()) {
      await collector.lose(job.data.key, `no worker saw it to its end: ${job.failedReason}`);
      await job.remove();
    }
    // This queues the first trials, each further share, and any that a restarted Redis has forgotten.
    if (isEmpty) await enqueue(work, timesQueued);
    if (await channel.isAttended()) attendedAt = performance.now();
    else if (performance.now() - attendedAt > workerWaitSec * 1000)
      return void collector.halts.add(`no worker has taken the batch for ${workerWaitSec} s`);
    await sleep(POLL_MS);
  }
}

async function enqueue({ queue, collector, headersOf }: Dispatch, timesQueued: Map<string, number>): Promise<void> {
  const jobs = [];
  for (const [id, { key }] of [...collector.pending].slice(0, MOST_QUEUED)) {
    const times = (timesQueued.get(id) ?? 0) + 1;
    timesQueued.set(id, times);
    if (times > MOST_TIMES_QUEUED) await collector.lose(key, 'its record kept being lost on the way from a worker');
    else
      jobs.push({ name: 'trial', data: { key, headers: headersOf(key) }, opts: { jobId: id, removeOnComplete: true } });
  }
  if (jobs.length > 0) await queue.addBulk(jobs);
}
