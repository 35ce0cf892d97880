import { randomBytes } from 'node:crypto';
import { modelName } from '../contracts/model.ts';
import { ConfigError, messageOf } from '../errors.ts';
import type { PlannedTrial } from '../plan/plan-trials.ts';
import { UNKNOWN_USAGE } from '../records/calls.ts';
import { trialId } from '../records/store.ts';
import { RECORD_VERSION, type TrialRecord } from '../records/trial-record.ts';
import { TrialFault, type TrialServices, TrialSkip } from './services.ts';

/** The record of a trial that has not begun. */
export function blankRecord({ key, variant, evaluation, arm, settings, hashes }: PlannedTrial): TrialRecord {
  return {
    schemaVersion: RECORD_VERSION,
    ...key,
    status: 'error',
    reason: null,
    score: null,
    checks: [],
    grade: null,
    startedAt: new Date().toISOString(),
    stopReason: null,
    usage: UNKNOWN_USAGE,
    timings: { setupMs: null, agentMs: null, scoringMs: null, teardownMs: null },
    retries: [],
    toolUse: { calls: 0, errors: 0, byServer: {} },
    skills: { available: settings.skills.map((skill) => skill.name), loaded: [], selfInstalled: [] },
    sandbox: null,
    volumeFactor: variant.volumeFactor,
    anchorTime: variant.anchorTime,
    model: arm.agent.model ? modelName(arm.agent.model) : null,
    cliVersion: arm.agent.version ?? null,
    hashes,
    prompt: evaluation.prompt,
    systemPrompt: '',
    answer: '',
    transcript: [],
    toolCalls: [],
    httpCalls: [],
    modelCalls: [],
    exitCode: null,
    stderr: '',
    projectId: null,
    state: null,
    facts: null,
    chart: null,
    trace: { traceId: randomBytes(16).toString('hex'), spanId: randomBytes(8).toString('hex') },
    earlierGrades: [],
  };
}

/** When a resource also fails to release, `using` wraps the first error, which is the cause. */
function firstCause(error: unknown): unknown {
  return error instanceof Error && 'suppressed' in error ? firstCause(error.suppressed) : error;
}

type Outcome = { record: TrialRecord; retry: boolean };

/** Builds one attempt's record as its stages end, so that an attempt that breaks keeps all that it had learnt. */
export class Recorder {
  record: TrialRecord;
  readonly #trial: PlannedTrial;
  readonly #services: TrialServices;
  #stageStart = performance.now();
  #scored = false;
  #retry = false;

  constructor(trial: PlannedTrial, services: TrialServices, retries: TrialRecord['retries']) {
    this.record = { ...blankRecord(trial), retries };
    this.#trial = trial;
    this.#services = services;
  }

  note(fields: Partial<TrialRecord>): void {
    this.record = { ...this.record, ...fields };
  }

  ended(stage: keyof TrialRecord['timings'], fields: Partial<TrialRecord> = {}): void {
    const now = performance.now();
    this.note({
      ...fields,
      timings: { ...this.record.timings, [stage]: Math.round((now - this.#stageStart) * 10) / 10 },
    });
    this.#stageStart = now;
  }

  /** Stores the scored trial before its resources are released, so that a kill during release cannot lose it. */
  async save(): Promise<void> {
    this.record = this.#services.grade(this.record, this.#trial);
    this.#scored = true;
    // `finish` stores it again, and reports the failure if it lasts.
    await this.#services.save(this.record).catch(() => {});
    this.#stageStart = performance.now();
  }

  fail(thrown: unknown): void {
    const error = firstCause(thrown);
    if (this.#scored) {
      this.#services.warn(`${trialId(this.record)} was scored, but did not end cleanly: ${messageOf(error)}`);
      return;
    }
    this.note({ status: error instanceof TrialSkip ? 'skipped' : 'error', reason: messageOf(error), score: null });
    this.#retry =
      error instanceof TrialFault ? error.retry : !(error instanceof TrialSkip || error instanceof ConfigError);
  }

  async skip(reason: string): Promise<Outcome> {
    return { record: await this.#services.save({ ...this.record, status: 'skipped', reason }), retry: false };
  }

  async finish(): Promise<Outcome> {
    if (this.#scored) this.ended('teardownMs');
    const { signal, save } = this.#services;
    // An interrupted attempt is kept only for the money it spent.
    if (signal.aborted && !this.#scored && this.record.modelCalls.length === 0) signal.throwIfAborted();
    return { record: await save(this.record), retry: this.#retry && !signal.aborted };
  }
}
