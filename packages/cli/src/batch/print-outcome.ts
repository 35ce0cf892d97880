import { type Batch, readRecord, shownPath, type TrialKey, type TrialSummary, trialId, UNKNOWN_USAGE } from '#core';
import { readResults, renderTerminal, reportOn, writeSummaries } from '#reports';
import { commandName } from '../shell/command-name.ts';
import { count, emit, note, say } from '../shell/output.ts';
import { showFailure } from './show-failure.ts';

interface OutcomeOptions {
  json: boolean;
  out: string;
  /** Why trials were left unstarted. */
  halts: string[];
  report: boolean;
  /** After a run of only baselines, shows a newcomer one failure and what to try next. */
  tour: boolean;
}

function trialJson(batch: Batch, key: TrialKey, isRecorded: boolean, halts: string[]): object {
  if (!isRecorded) {
    const timings = { setupMs: null, agentMs: null, scoringMs: null, teardownMs: null };
    const reason = `not run: ${halts.join('; ')}`;
    return {
      ...key,
      status: 'skipped',
      reason,
      score: null,
      checks: [],
      answer: null,
      sandbox: null,
      usage: UNKNOWN_USAGE,
      timings,
    };
  }
  const { status, reason, score, checks, answer, sandbox, usage, timings, stopReason } = readRecord(batch, key);
  return { ...key, id: trialId(key), status, reason, score, checks, answer, sandbox, usage, timings, stopReason };
}

/** Ends `eval` and `grade`: the comparison, what is left to do, and the JSON document. */
export async function printOutcome(
  batch: Batch,
  summaries: TrialSummary[],
  { json, out, halts, report, tour }: OutcomeOptions,
): Promise<void> {
  const { id, trials, experiments } = batch.manifest;
  const outFlag = out === '.eval-runs' ? '' : ` --out ${out}`;
  if (report && summaries.length > 0) {
    const summary = reportOn(readResults(batch));
    await writeSummaries(batch, summary);
    say(`\n${renderTerminal(summary, { width: process.stdout.columns || 120 }).trimEnd()}`);
  }
  if (tour && halts.length === 0 && experiments.every(({ kind }) => kind === 'baseline'))
    showFailure(batch, summaries, outFlag);
  else say(`\nThe batch is in ${shownPath(batch.dir)}. \`${commandName()} runs ${id}${outFlag}\` lists its trials.`);

  const missing = trials.length - summaries.length;
  const errors = summaries.filter(({ status }) => status === 'error').length;
  if (halts.length > 0) note(`\nStopped: ${halts.join('; ')}.`);
  if (missing + errors > 0) {
    const left = [
      missing > 0 && `${count(missing, 'trial')} did not run`,
      errors > 0 && `${count(errors, 'trial')} ended in an error`,
    ];
    note(`${left.filter(Boolean).join(', and ')}. \`${commandName()} eval --resume ${id}${outFlag}\` runs only those.`);
  }
  if (!json) return;
  const recorded = new Set(summaries.map(trialId));
  emit({
    batch: id,
    dir: batch.dir,
    trials: trials.map((key) => trialJson(batch, key, recorded.has(trialId(key)), halts)),
  });
}
