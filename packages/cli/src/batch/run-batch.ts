import { readSummaries, saveManifest, shownPath, trialId } from '#core';
import { resolveExporters } from '#reports';
import { saveAnchor } from '../planning/choose-variant.ts';
import { count, note } from '../shell/output.ts';
import { showProgress } from '../shell/progress.ts';
import { claimBatch } from './claim-batch.ts';
import { judgeBatch } from './judge-batch.ts';
import { localRunner } from './local-runner.ts';
import { printOutcome } from './print-outcome.ts';
import { needsRun } from './resume.ts';
import type { BatchRun, Lacking } from './trial-runner.ts';

function lackingIn({ batch, plan }: BatchRun): Lacking {
  const planned = new Set(batch.manifest.trials);
  const earlier = new Map(readSummaries(batch).map((summary) => [trialId(summary), summary]));
  return { earlier, trials: plan.trials.filter(({ key }) => planned.has(key) && needsRun(earlier.get(trialId(key)))) };
}

/** Runs whatever a batch still lacks, then judges, reports and exports it. Returns the exit code. */
export async function runBatch(run: BatchRun): Promise<number> {
  const { batch, plan, flags, config, signal } = run;
  const exporters = resolveExporters({
    env: process.env,
    to: flags.exportTo,
    toml: plan.toml !== undefined,
    agentless: flags.agentless,
  });
  for (const notice of exporters.notices) note(notice);
  await using runner =
    flags.queue === undefined
      ? await localRunner(run, lackingIn(run))
      : await (await import('../queue/queue-runner.ts')).queueRunner(run, lackingIn(run), flags.queue);

  // Only now is anything written, so that a command that cannot start leaves no batch behind.
  using _ = await claimBatch(batch);
  const lacking = lackingIn(run);
  await saveManifest(batch);
  if (plan.evals.some(({ metadata }) => metadata.provider === 'telemetry'))
    await saveAnchor(flags, config, plan.variant);
  const headersOf = await exporters.prepare(batch, note);
  note(`Running ${count(lacking.trials.length, 'trial')} ${runner.where}. Records go to ${shownPath(batch.dir)}`);

  let halts: string[];
  {
    using progress = showProgress(lacking.trials.length, { live: flags.progress });
    halts = await runner.run(lacking, { headersOf, progress });
  }

  const { judge } = runner;
  if (judge && flags.grade && !signal.aborted) await judgeBatch(batch, judge, { rerun: flags.rerunJudge, signal });
  const summaries = readSummaries(batch);
  if (summaries.length === batch.manifest.trials.length && !signal.aborted) {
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
