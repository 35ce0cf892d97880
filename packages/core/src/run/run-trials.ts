import { setMaxListeners } from 'node:events';
import type { GatewayStop } from '../contracts/gateway.ts';
import type { PlannedTrial } from '../plan/plan-trials.ts';
import type { TrialRecord, TrialSummary } from '../records/trial-record.ts';
import { backOff } from './back-off.ts';
import { runTrial } from './run-trial.ts';
import type { TrialServices } from './services.ts';
import { allowedModel } from './set-up.ts';

const MAX_ATTEMPTS = 2;

/** An errored attempt, as the next attempt's record lists it. */
export function asRetries(earlier: TrialSummary | undefined): TrialRecord['retries'] {
  return earlier ? [...earlier.retries, { reason: earlier.reason ?? '', costUsd: earlier.usage.costUsd }] : [];
}

/** Runs a trial, and once more if it ends in an error that may pass. */
export async function runWithRetry(
  trial: PlannedTrial,
  services: TrialServices,
  earlier?: TrialSummary,
): Promise<TrialRecord> {
  let last = earlier;
  for (let attempt = 1; ; attempt++) {
    const { record, retry } = await runTrial(trial, services, asRetries(last));
    if (!retry || attempt === MAX_ATTEMPTS || services.gateways.halted(allowedModel(trial))) return record;
    last = record;
  }
}

export interface Schedule {
  concurrency: number;
  /** Starts no new trial after the first error. */
  failFast?: boolean;
  /** Fires when a model provider is overloaded. The concurrency then halves, and grows back as trials end. */
  pressure?: EventTarget;
  /** The errored record that a resumed trial replaces. */
  earlier?(trial: PlannedTrial): TrialSummary | undefined;
  onStart?(trial: PlannedTrial): void;
  onEnd?(record: TrialRecord, trial: PlannedTrial): void;
}

/** Runs trials in plan order, and returns why any were not started. It keeps no record in memory. */
export async function runTrials(
  trials: readonly PlannedTrial[],
  services: TrialServices,
  schedule: Schedule,
): Promise<string[]> {
  const { default: Queue } = await import('p-queue');
  const queue = new Queue({ concurrency: schedule.concurrency });
  setMaxListeners(0, services.signal);
  const halts = new Set<GatewayStop['message']>();
  const failures: unknown[] = [];
  let stopped = false;
  const recover = backOff(queue, schedule.pressure);

  const run = async (trial: PlannedTrial): Promise<void> => {
    if (stopped || services.signal.aborted) return;
    const halt = trial.skip === undefined ? services.gateways.halted(allowedModel(trial)) : undefined;
    if (halt) return void halts.add(halt.message);
    schedule.onStart?.(trial);
    try {
      const record = await runWithRetry(trial, services, schedule.earlier?.(trial));
      schedule.onEnd?.(record, trial);
      if (record.status === 'error' && schedule.failFast) {
        stopped = true;
        halts.add('--fail-fast stopped the batch at its first error');
      }
      recover();
    } catch (error) {
      // A record that cannot be stored, as on a full disk, would make every later trial a waste.
      stopped = true;
      if (!services.signal.aborted) failures.push(error);
    }
  };
  for (const trial of trials) {
    await queue.onSizeLessThan(1);
    void queue.add(() => run(trial));
  }
  await queue.onIdle();
  if (failures.length > 0) throw failures[0];
  return [...halts];
}
