import type { Gateways } from '../contracts/gateway.ts';
import type { SandboxBackend } from '../contracts/sandbox.ts';
import type { PlannedTrial } from '../plan/plan-trials.ts';
import type { TrialRecord } from '../records/trial-record.ts';

/** What a trial needs from the packages that core does not know. */
export interface TrialServices {
  gateways: Gateways;
  sandboxes: SandboxBackend;
  jails(): Promise<SandboxBackend>;
  timeoutMs: number;
  scorerTimeoutMs: number;
  signal: AbortSignal;
  /** Also asks the project for faults of its own, and makes any an `error`. */
  audit?(trial: PlannedTrial): boolean;
  traceHeaders?(trial: PlannedTrial, trace: TrialRecord['trace']): Record<string, string>;
  /** Runs a scorer with whatever it may reach besides `ctx`, such as the batch's judge. */
  aroundScorer?<T>(score: () => Promise<T>): Promise<T>;
  /** Turns a record's checks into its score. */
  grade(record: TrialRecord, trial: PlannedTrial): TrialRecord;
  /** Stores a record, and returns it as stored. */
  save(record: TrialRecord): Promise<TrialRecord>;
  warn(message: string): void;
}

/** Ends a trial as an `error`. `retry` is false where running the agent again would only spend money on the same fault. */
export class TrialFault extends Error {
  override name = 'TrialFault';
  readonly retry: boolean;

  constructor(message: string, { retry }: { retry: boolean }) {
    super(message);
    this.retry = retry;
  }
}

/** Ends a trial as `skipped`, with this message as the reason. */
export class TrialSkip extends Error {
  override name = 'TrialSkip';
}
