import { once } from 'node:events';
import { type Job, WaitingError, Worker } from 'bullmq';
import { allowedModel, backOff, messageOf, type PlannedTrial, redact, runWithRetry, trialId } from '#core';
import { type Machine, readyMachine } from '../batch/local-runner.ts';
import type { BatchRun } from '../batch/trial-runner.ts';
import { note } from '../shell/output.ts';
import { PREFIX } from './channel.ts';
import { jobSchema, type TrialJob } from './protocol.ts';
import type { Shift } from './shift.ts';

/** A worker that is silent for this long is taken for dead, and its trials go to the others. */
const LOCK_MS = 15_000;
const STALL_CHECK_MS = 2000;
/** A trial that outlives more workers than this may be what kills them, and is recorded as an error. */
const MOST_LOST_WORKERS = 2;

/** Runs a batch's trials as the queue hands them out, until the shift ends. It throws if its key is refused. */
export async function takeTrials(shift: Shift, run: Omit<BatchRun, 'batch'>): Promise<void> {
  const planned = new Map(run.plan.trials.map((trial) => [trialId(trial.key), trial]));
  await shift.sync();
  await using machine = await readyMachine(run, run.plan.trials, {
    onCharge: (usd) => shift.charge(usd),
    underWay: shift.underWay.hold,
    elsewhereUsd: () => shift.spentElsewhereUsd,
  });
  const unfit = new AbortController();
  const leaving = AbortSignal.any([shift.signal, unfit.signal]);

  const take = async (job: Job): Promise<void> => {
    const { key, headers } = jobSchema.parse(job.data);
    const trial = planned.get(trialId(key));
    if (!trial) throw new Error("it is not in the worker's plan");
    await shift.sync();
    const isSettled =
      !leaving.aborted &&
      (await settle(trial, headers, shift, machine).catch(async (error) => {
        // Only a shift that is over hands the trial back. Any other fault would recur, and spend each time.
        await shift.sync();
        if (!leaving.aborted) throw new Error(redact(messageOf(error)));
        return false;
      }));
    const stop = machine.services.gateways.halted(allowedModel(trial));
    if (stop?.reason === 'credentials') unfit.abort(new Error(stop.message));
    if (isSettled) return recover();
    await job.moveToWait(job.token);
    throw new WaitingError();
  };

  await shift.announce(`joins ${shift.offer.batch}, ${machine.where}.`);
  const worker = new Worker(shift.offer.batch, take, {
    connection: shift.redis,
    prefix: PREFIX,
    concurrency: machine.concurrency,
    lockDuration: LOCK_MS,
    lockRenewTime: LOCK_MS / 5,
    stalledInterval: STALL_CHECK_MS,
    maxStalledCount: MOST_LOST_WORKERS,
  });
  // A lost connection is reported once elsewhere, and the other errors are about jobs of a batch that has ended.
  worker.on('error', () => {});
  const recover = backOff(worker, machine.pressure);
  if (!leaving.aborted) await once(leaving, 'abort');
  await worker.close();
  await shift.sync();
  unfit.signal.throwIfAborted();
}

/** Runs one trial and posts its outcome. Returns false when another worker should run it instead. */
async function settle(
  trial: PlannedTrial,
  headers: TrialJob['headers'],
  shift: Shift,
  { services }: Machine,
): Promise<boolean> {
  const { key } = trial;
  const { channel } = shift;
  const halted = () => (trial.skip === undefined ? services.gateways.halted(allowedModel(trial)) : undefined);
  const lacksKey = (): boolean => halted()?.reason === 'credentials';
  if (lacksKey()) return false;
  const reason = halted()?.message ?? (await channel.halted());
  if (reason !== undefined) {
    await channel.post({ type: 'halted', key, reason });
    return true;
  }
  await channel.post({ type: 'started', key });
  const record = await runWithRetry(trial, { ...services, traceHeaders: () => headers, save: async (draft) => draft });
  const again = record.status === 'error' && (services.signal.aborted || lacksKey());
  await channel.post({ type: 'record', record, again });
  if (again) return false;
  shift.trials++;
  note(`${record.status.padEnd(7)} ${trialId(key)}`);
  return true;
}
