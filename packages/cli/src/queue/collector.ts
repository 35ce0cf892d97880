import {
  asRetries,
  blankRecord,
  fingerprint,
  type PlannedTrial,
  saveRecord,
  type TrialKey,
  type TrialRecord,
  trialId,
} from '#core';
import type { BatchRun, Lacking } from '../batch/trial-runner.ts';
import { note } from '../shell/output.ts';
import type { Progress } from '../shell/progress.ts';
import type { Message } from './protocol.ts';

/** Turns workers' messages into the batch's records. The first outcome of a trial is the only one that is kept. */
export class Collector {
  readonly pending: Map<string, PlannedTrial>;
  readonly halts = new Set<string>();
  hasError = false;
  readonly #batch: BatchRun['batch'];
  readonly #earlier: Lacking['earlier'];
  readonly #progress: Progress;

  constructor(batch: BatchRun['batch'], { trials, earlier }: Lacking, progress: Progress) {
    this.pending = new Map(trials.map((trial) => [trialId(trial.key), trial]));
    this.#batch = batch;
    this.#earlier = new Map(earlier);
    this.#progress = progress;
  }

  async take(message: Message): Promise<void> {
    if (message.type === 'notice') return note(message.text);
    if (message.type === 'record') return this.#store(message.record, message.again);
    if (!this.pending.has(trialId(message.key))) return;
    if (message.type === 'started') return this.#progress.started(message.key);
    this.pending.delete(trialId(message.key));
    this.halts.add(message.reason);
  }

  /** A message that an earlier command left unread. Its verdict stands, and its error is run again. */
  async takeLeftOver(message: Message): Promise<void> {
    if (message.type === 'record') await this.#store(message.record, message.record.status === 'error');
  }

  /** Records a trial that no worker could see to its end. */
  async lose(key: TrialKey, reason: string): Promise<void> {
    const trial = this.pending.get(trialId(key));
    if (trial) await this.#store({ ...blankRecord(trial), reason }, false);
  }

  async #store(record: TrialRecord, again: boolean): Promise<void> {
    const id = trialId(record);
    const trial = this.pending.get(id);
    const earlier = this.#earlier.get(id);
    const isRepeat = earlier?.startedAt === record.startedAt;
    if (!trial || isRepeat) return;
    if (record.seed !== trial.key.seed || fingerprint(record.hashes) !== fingerprint(trial.hashes))
      throw new Error(`a worker sent a record of ${id} that is not of this plan; check what else uses the queue`);
    const stored = await saveRecord(this.#batch, { ...record, retries: [...asRetries(earlier), ...record.retries] });
    if (again) return void this.#earlier.set(id, stored);
    this.pending.delete(id);
    this.hasError ||= stored.status === 'error';
    this.#progress.ended(stored);
  }
}
