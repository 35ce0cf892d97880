import type { EvalConfig } from '#configs';
import {
  type Batch,
  type PlannedTrial,
  preflight,
  readSummaries,
  runTrials,
  saveManifest,
  saveRecord,
  shownPath,
  type TrialSummary,
  trialId,
} from '#core';
import { createGateways } from '#gateway';
import { resolveExporters } from '#reports';
import type { EvalFlags } from '../commands/eval.ts';
import { saveAnchor } from '../planning/choose-variant.ts';
import { pricesFor } from '../planning/model-access.ts';
import type { Plan } from '../planning/plan-batch.ts';
import { count, note } from '../shell/output.ts';
import { showProgress } from '../shell/progress.ts';
import { claimBatch } from './claim-batch.ts';
import { brandTermsOf, judgeBatch, judgeFor } from './judge-batch.ts';
import { printOutcome } from './print-outcome.ts';
import { needsRun } from './resume.ts';
import { Spending } from './spending.ts';
import { defaultConcurrency, readySandboxes, runningServices, scoringServices } from './trial-services.ts';

export interface BatchRun {
  batch: Batch;
  plan: Plan;
  flags: EvalFlags;
  config: EvalConfig;
  signal: AbortSignal;
}

/** Runs whatever a batch still lacks, then judges, reports and exports it. Returns the exit code. */
export async function runBatch({ batch, plan, flags, config, signal }: BatchRun): Promise<number> {
  const exporters = resolveExporters({
    env: process.env,
    to: flags.exportTo,
    toml: plan.toml !== undefined,
    agentless: flags.agentless,
  });
  for (const notice of exporters.notices) note(notice);
  const planned = new Set(batch.manifest.trials);
  const lacking = (): { earlier: Map<string, TrialSummary>; trials: PlannedTrial[] } => {
    const earlier = new Map(readSummaries(batch).map((summary) => [trialId(summary), summary]));
    return {
      earlier,
      trials: plan.trials.filter(({ key }) => planned.has(key) && needsRun(earlier.get(trialId(key)))),
    };
  };

  const before = lacking();
  const spending = new Spending(batch, [...before.earlier.values()]);
  const onCharge = (usd: number): void => spending.add(usd);
  const pressure = new EventTarget();
  await using gateways = await createGateways({
    upstreams: plan.upstreams,
    maxCostUsd: flags.maxCost,
    spentUsd: spending.beforeUsd,
    onCharge,
    otherUsd: (): number => judge?.spentUsd() ?? 0,
    prices: pricesFor(flags, config),
    onPressure: () => pressure.dispatchEvent(new Event('pressure')),
  });
  const judge =
    plan.judge &&
    (await judgeFor(plan.judge, { batch, flags, config, signal, onCharge, spentUsd: () => gateways.spentUsd() }));
  const sandboxes = await readySandboxes(before.trials, flags, signal);
  const services = {
    ...scoringServices(flags, signal, { judge, brandTerms: brandTermsOf(batch) }),
    ...runningServices(flags),
    gateways,
    sandboxes,
  };
  await preflight(before.trials, services);

  // Only now is anything written, so that a command that cannot start leaves no batch behind.
  using _ = await claimBatch(batch);
  const { earlier, trials } = lacking();
  await saveManifest(batch);
  if (plan.evals.some(({ metadata }) => metadata.provider === 'telemetry'))
    await saveAnchor(flags, config, plan.variant);
  const headersOf = await exporters.prepare(batch, note);
  const concurrency = flags.concurrency ?? defaultConcurrency(trials);
  const where = sandboxes.kind === 'none' ? 'as plain processes, with no sandbox' : `in ${sandboxes.kind}`;
  note(
    `Running ${count(trials.length, 'trial')} ${where}, at concurrency ${concurrency}. Records go to ${shownPath(batch.dir)}`,
  );

  let halts: string[];
  {
    using progress = showProgress(trials.length, { live: flags.progress });
    halts = await runTrials(
      trials,
      {
        ...services,
        traceHeaders: ({ key }, trace) => headersOf({ ...key, ...trace }),
        save: (record) => saveRecord(batch, record),
      },
      {
        concurrency,
        pressure,
        failFast: flags.failFast,
        earlier: ({ key }) => earlier.get(trialId(key)),
        onStart: ({ key }) => progress.started(key),
        onEnd: (record) => progress.ended(record),
      },
    );
  }

  if (judge && flags.grade && !signal.aborted) await judgeBatch(batch, judge, { rerun: flags.rerunJudge, signal });
  const summaries = readSummaries(batch);
  if (summaries.length === planned.size && !signal.aborted) {
    batch.manifest.finishedAt = new Date().toISOString();
    await saveManifest(batch);
  }
  await printOutcome(batch, summaries, {
    ...flags,
    halts: signal.aborted ? ['interrupted'] : halts,
    report: flags.grade,
    tour: true,
  });
  if (signal.aborted) return 130;

  const { links, failures } = await exporters.send(batch);
  for (const line of [
    ...links.map(({ label, url }) => `${label}: ${url}`),
    ...failures.map((failure) => `warning: ${failure}`),
  ])
    note(line);
  const hasErrors = summaries.some(({ status, grade }) => status === 'error' || grade?.judge?.score === null);
  return hasErrors || halts.length > 0 ? 1 : 0;
}
