import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import Queue from 'p-queue';
import type { EvalConfig } from '#configs';
import {
  type Batch,
  ConfigError,
  type Model,
  modelName,
  readRecord,
  readSummaries,
  saveRecord,
  type TrialRecord,
  type TrialSummary,
  trialId,
} from '#core';
import { costOf, guessBeforeReply, isPriced } from '#gateway';
import { createJudge, gradeRecord, isGradable, type Judge } from '#grading';
import { type ModelAccessFlags, pricesFor, upstreamsFor } from '../planning/model-access.ts';
import { count, note } from '../shell/output.ts';

const TRIALS_AT_A_TIME = 4;

interface JudgeSetting {
  /** A worker has none, and keeps its scorers' verdicts in memory. */
  batch?: Batch;
  flags: ModelAccessFlags & { rerunJudge: boolean; judgeEffort?: string };
  config: EvalConfig;
  signal: AbortSignal;
  /** What the batch has cost apart from this judge. */
  spentUsd(): number;
  onCharge?(usd: number): void;
  underWay?(usd: number): Disposable;
}

/** A batch's judge, which keeps its verdicts with the batch and stays within the batch's cost cap. */
export async function judgeFor(model: Model, setting: JudgeSetting): Promise<Judge> {
  const { batch, flags, config, signal, spentUsd, onCharge } = setting;
  // Every call under way listens to it, and Node warns of a leak at ten.
  setMaxListeners(0, signal);
  const { maxCost } = flags;
  const prices = pricesFor(flags, config);
  if (maxCost !== undefined && !(await isPriced(model, prices))) {
    const name = modelName(model);
    throw new ConfigError(
      `--max-cost: the judge ${name} has no known price; give it with --price ${name}=INPUT,OUTPUT`,
    );
  }
  const judge: Judge = createJudge({
    model,
    effort: flags.judgeEffort,
    upstreams: await upstreamsFor(flags),
    env: process.env,
    cacheDir: batch && join(batch.dir, '_verdicts'),
    rerun: flags.rerunJudge,
    async costOf(asked, usage) {
      const usd = await costOf(asked, usage, prices);
      onCharge?.(usd ?? 0);
      return usd;
    },
    underWay: async (asked, text) => setting.underWay?.((await costOf(asked, guessBeforeReply(text), prices)) ?? 0),
    halted: () =>
      maxCost !== undefined && spentUsd() + judge.spentUsd() >= maxCost
        ? `the cost cap of $${maxCost} is reached`
        : undefined,
    signal,
  });
  return judge;
}

/** Every arm's terms, so that all answers are blinded alike. */
export function brandTermsOf({ manifest }: Batch): string[] {
  return [...new Set(manifest.experiments.flatMap(({ brandTerms }) => brandTerms))];
}

/** Taken from the whole batch, so that an answer that is judged later, or alone, is blinded like its rivals. */
function hiddenIn(batch: Batch, summaries: TrialSummary[]): { terms: string[]; toolNames: string[]; names: string[] } {
  const toolNames = new Set<string>();
  for (const summary of summaries.filter(({ toolUse }) => Object.keys(toolUse.byServer).length > 0))
    for (const call of readRecord(batch, summary).toolCalls) if (call.server !== null) toolNames.add(call.name);
  const names = new Set([
    ...batch.manifest.experiments.flatMap(({ mcpServers, plugins }) => [...(mcpServers ?? []), ...plugins]),
    ...summaries.flatMap(({ skills }) => skills.available),
  ]);
  return { terms: brandTermsOf(batch), toolNames: [...toolNames], names: [...names] };
}

/** The new grade of a record, which keeps the one it replaces. */
export function keepingGrade(before: TrialRecord, after: TrialRecord): TrialRecord {
  const { status, reason, score, checks, grade, hashes } = before;
  return {
    ...after,
    earlierGrades: [...before.earlierGrades, { status, reason, score, checks, grade, scorerHash: hashes.scorer }],
  };
}

/** Has the judge read each written answer that it has not yet judged. It needs only the stored batch. */
export async function judgeBatch(
  batch: Batch,
  judge: Judge,
  { rerun, signal }: { rerun: boolean; signal: AbortSignal },
): Promise<void> {
  const rubrics = new Map(batch.manifest.evals.map(({ id, metadata }) => [id, metadata.criteria]));
  const summaries = readSummaries(batch);
  const due = summaries.filter((summary) => {
    const verdict = summary.grade?.judge;
    const isSameJudge = verdict?.model === modelName(judge.model) && verdict.effort === judge.effort;
    const isCurrent = isSameJudge && verdict.score !== null && !rerun;
    const hasGrade = summary.grade !== null && isGradable(summary, summary.grade.checkScore === null);
    return hasGrade && !isCurrent && rubrics.get(summary.eval)?.length;
  });
  if (due.length === 0) return;
  note(`Judging ${count(due.length, 'answer')} with ${modelName(judge.model)}.`);

  const hide = hiddenIn(batch, summaries);
  const tasks = due.map((summary) => async () => {
    const record = readRecord(batch, summary);
    const { prompt, answer, facts } = record;
    const verdict = await judge.verdictFor({ prompt, answer, facts, criteria: rubrics.get(record.eval) ?? [], hide });
    if (verdict.error) note(`warning: the judge failed on ${trialId(record)}: ${verdict.error}`);
    const graded = gradeRecord(record, { verdict, rubricOnly: record.grade?.checkScore === null });
    await saveRecord(batch, record.grade?.judge ? keepingGrade(record, graded) : graded);
  });
  const queue = new Queue({ concurrency: TRIALS_AT_A_TIME });
  const outcomes = await Promise.allSettled(
    tasks.map((task) => queue.add(async () => (signal.aborted ? undefined : task()))),
  );
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure && !signal.aborted) throw failure.reason;
}
