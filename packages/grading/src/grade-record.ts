import type { AdoptionCheck, Grade, TrialRecord, Verdict } from '#core';
import { adoptionOf } from './adoption.ts';
import { checkScore } from './check-score.ts';
import { toolErrorPenalty } from './tool-error-penalty.ts';

const JUDGE_SHARE = 0.6;
const PASS_MARK = 0.8;
const JUDGE_FAILED = 'the judge failed';
const UNJUDGED = 'this eval has only a rubric and no judge has read the answer; run `drillbench grade --judge-model`';

export interface GradeOptions {
  /** Omitted, the record keeps the adoption that it already has. */
  adoption?: AdoptionCheck[];
  /** Omitted or null, the grade is unjudged. */
  verdict?: Verdict | null;
  /** The eval has no scorer, so the verdict decides its status. */
  rubricOnly: boolean;
}

/** Sums of weights leave binary dust, which would put a mean of exactly 0.8 under the pass mark. */
const tidy = (score: number): number => Math.min(1, Math.max(0, Math.round(score * 1e9) / 1e9));

/** Whether the trial left work to grade. One that lacks only a verdict does; any other error or skip does not. */
export function isGradable(
  record: Pick<TrialRecord, 'status' | 'reason' | 'stopReason'>,
  rubricOnly: boolean,
): boolean {
  if (record.status === 'error') return rubricOnly && (record.reason?.startsWith(JUDGE_FAILED) ?? false);
  if (record.status === 'skipped') return rubricOnly && record.stopReason !== null;
  return true;
}

function combined({ checkScore: checks, judge, toolErrorPenalty: penalty }: Grade): number | null {
  if (!judge) return checks === null ? null : tidy(checks - penalty);
  // Falling back on the checks alone would pass an unjudged score off as a judged one.
  if (judge.score === null) return null;
  return tidy((checks === null ? judge.score : (1 - JUDGE_SHARE) * checks + JUDGE_SHARE * judge.score) - penalty);
}

function rubricStatus(verdict: Verdict | null): Pick<TrialRecord, 'status' | 'reason'> {
  if (!verdict) return { status: 'skipped', reason: UNJUDGED };
  if (verdict.score === null) return { status: 'error', reason: `${JUDGE_FAILED}: ${verdict.error ?? 'no verdict'}` };
  return { status: tidy(verdict.score) >= PASS_MARK ? 'passed' : 'failed', reason: null };
}

/** The record with its `grade` and `score` worked out, and its status too when the eval has only a rubric. */
export function gradeRecord(record: TrialRecord, { adoption, verdict = null, rubricOnly }: GradeOptions): TrialRecord {
  if (!isGradable(record, rubricOnly)) return { ...record, score: null, grade: null };
  const checks = rubricOnly ? null : checkScore(record.checks);
  const grade: Grade = {
    gradedAt: new Date().toISOString(),
    checkScore: checks === null ? null : tidy(checks),
    toolErrorPenalty: toolErrorPenalty(record.toolCalls),
    judge: verdict,
    adoption: adoption ? adoptionOf(record, adoption) : (record.grade?.adoption ?? null),
  };
  return { ...record, ...(rubricOnly && rubricStatus(verdict)), grade, score: combined(grade) };
}
