import type { EvalConfig } from '#configs';
import type { Batch, PlannedTrial, TrialKey, TrialSummary } from '#core';
import type { Judge } from '#grading';
import type { EvalFlags } from '../commands/eval.ts';
import type { Plan } from '../planning/plan-batch.ts';
import type { Progress } from '../shell/progress.ts';

export interface BatchRun {
  batch: Batch;
  plan: Plan;
  flags: EvalFlags;
  config: EvalConfig;
  signal: AbortSignal;
}

/** What a batch still lacks. */
export interface Lacking {
  trials: PlannedTrial[];
  /** Every record that it has, by trial id. */
  earlier: Map<string, TrialSummary>;
}

export interface Watchers {
  headersOf(trial: TrialKey): Record<string, string>;
  progress: Progress;
}

/** Where a batch's trials run: on this machine, or on the workers of a queue. */
export interface TrialRunner extends AsyncDisposable {
  /** Ends the sentence "Running 3 trials …". */
  where: string;
  judge: Judge | undefined;
  /** Stores a record for each trial, and returns why any were not started. */
  run(lacking: Lacking, watchers: Watchers): Promise<string[]>;
}
