import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  allOrProblems,
  type Batch,
  findBatch,
  type LoadedEval,
  leftState,
  modelName,
  parseModel,
  readRecord,
  readSummaries,
  rescore,
  saveManifest,
  saveRecord,
  type TrialRecord,
} from '#core';
import { createGateways, resolveUpstreams } from '#gateway';
import { checkJudgeEffort, chooseJudgeModel, gradeRecord, type Judge } from '#grading';
import { type GradeFlags, gradeFlags } from '../commands/grade.ts';
import { upstreamsFor } from '../planning/model-access.ts';
import { readSources } from '../planning/plan-batch.ts';
import { type Invocation, parseFlags } from '../shell/command.ts';
import { count, note } from '../shell/output.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';
import { claimBatch } from './claim-batch.ts';
import { judgeAgreement } from './judge-agreement.ts';
import { brandTermsOf, judgeBatch, judgeFor, keepingGrade } from './judge-batch.ts';
import { printOutcome } from './print-outcome.ts';
import { scoringServices } from './trial-services.ts';

/** The files, servers, sign-in and prices that the batch's own command named, which still apply unless others are given. */
function inheritedFlags({ manifest: { command } }: Batch): Record<string, unknown> {
  const paths = ['root', 'config', 'gatewayConfig', 'target'].flatMap((name) => {
    const given = command.flags[name] ?? (name === 'root' ? '.' : undefined);
    const path = typeof given === 'string' ? resolve(command.cwd, given) : undefined;
    return path && existsSync(path) ? [[name, path]] : [];
  });
  const { baseUrl, auth, price } = command.flags;
  return { ...Object.fromEntries(paths), baseUrl, auth, price };
}

/** `drillbench grade`: scores and judges stored trials again, without running an agent. Returns the exit code. */
export async function gradeBatch({
  args: [name],
  flags: given,
  typed,
  signal,
}: Invocation<GradeFlags>): Promise<number> {
  const batch = await findBatch(given.out, name);
  const { manifest } = batch;
  const { target, ...inherited } = inheritedFlags(batch);
  const flags = parseFlags(gradeFlags, { ...inherited, ...typed }, 'grade');
  await using workspace = await openWorkspace(flags);
  const sources =
    manifest.project && !target
      ? undefined
      : await readSources(typeof target === 'string' ? target : undefined, workspace);
  const evals = await allOrProblems(
    (sources?.evals ?? []).filter(({ id }) => manifest.evals.some((known) => known.id === id)).map(workspace.load),
  );

  const model = flags.judge
    ? chooseJudgeModel({
        flag: flags.judgeModel,
        config: sources?.toml?.judgeModel ?? workspace.config.judgeModel ?? manifest.judgeModel ?? undefined,
        batchModels: manifest.experiments.flatMap((arm) => (arm.model ? parseModel(arm.model, 'the batch') : [])),
        asked: flags.rerunJudge || manifest.judgeModel !== null || manifest.project !== null,
        upstreams: await upstreamsFor(flags),
        env: process.env,
      })
    : undefined;
  const isSameModel = model !== undefined && modelName(model) === manifest.judgeModel;
  // An effort was chosen for one model, so it carries over only with that model.
  if (isSameModel) flags.judgeEffort ??= manifest.judgeEffort;
  if (flags.judge) checkJudgeEffort(model, flags.judgeEffort);
  const judge = model && (await judgeFor(model, { batch, flags, config: workspace.config, signal, spentUsd: () => 0 }));

  using _ = await claimBatch(batch);
  const isSameJudge = isSameModel && flags.judgeEffort === manifest.judgeEffort;
  const rejudge = judge !== undefined && (flags.rerunJudge || !isSameJudge);
  const before = readSummaries(batch);
  const kept = await rescoreBatch(batch, evals, { workspace, flags, signal, judge, rejudge });
  manifest.judgeModel = model ? modelName(model) : null;
  manifest.judgeEffort = model && flags.judgeEffort;
  await saveManifest(batch);
  if (judge) await judgeBatch(batch, judge, { rerun: flags.rerunJudge, signal });
  signal.throwIfAborted();

  const summaries = readSummaries(batch);
  await printOutcome(batch, summaries, { ...flags, halts: [], report: true, tour: false });
  if (rejudge) for (const line of judgeAgreement(before, summaries)) note(line);
  for (const [why, trials] of kept) note(`${count(trials, 'trial')} kept the earlier checks: ${why}.`);
  return summaries.some(({ status, grade }) => status === 'error' || grade?.judge?.score === null) ? 1 : 0;
}

/** Runs each changed scorer on the stored states. Returns how many trials could not be scored again, by reason. */
async function rescoreBatch(
  batch: Batch,
  evals: LoadedEval[],
  {
    workspace,
    flags,
    signal,
    judge,
    rejudge,
  }: { workspace: Workspace; flags: GradeFlags; signal: AbortSignal; judge: Judge | undefined; rejudge: boolean },
): Promise<Map<string, number>> {
  await using gateways = await createGateways({ upstreams: resolveUpstreams({ env: {} }) });
  const services = { ...scoringServices(flags, signal, { judge, brandTerms: brandTermsOf(batch) }), gateways };
  const kept = new Map<string, number>();
  const keep = (why: string): void => void kept.set(why, (kept.get(why) ?? 0) + 1);

  for (const summary of readSummaries(batch).filter(leftState)) {
    signal.throwIfAborted();
    const evaluation = evals.find(({ id }) => id === summary.eval);
    const save = (before: TrialRecord, after: TrialRecord, rubricOnly: boolean): Promise<unknown> =>
      saveRecord(batch, keepingGrade(before, gradeRecord(after, { adoption: evaluation?.adoption, rubricOnly })));

    if (!evaluation && !batch.manifest.project) keep(`${summary.eval} is not under --root`);
    const asksAgain = rejudge && summary.checks.some(({ judgeNotes }) => judgeNotes !== undefined);
    if (evaluation && (summary.hashes.scorer !== evaluation.hashes.scorer || summary.grade === null || asksAgain)) {
      const record = readRecord(batch, summary);
      const scored = await rescore(
        record,
        evaluation,
        await workspace.provider(evaluation.metadata.provider),
        services,
      );
      if (!('cannot' in scored)) {
        await save(
          record,
          { ...record, ...scored, hashes: { ...record.hashes, scorer: evaluation.hashes.scorer } },
          evaluation.scorer === null,
        );
        const stored = batch.manifest.evals.find(({ id }) => id === evaluation.id);
        if (stored) Object.assign(stored, { metadata: evaluation.metadata, hashes: evaluation.hashes });
        continue;
      }
      keep(`${evaluation.id}: ${scored.cannot}`);
    }
    if (!flags.judge && summary.grade?.judge && summary.grade.checkScore !== null) {
      const record = readRecord(batch, summary);
      await save(record, record, false);
    }
  }
  return kept;
}
