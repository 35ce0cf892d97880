import { join, resolve } from 'node:path';
import { type Batch, listBatchIds, readSummaries, trialId, unlessAborted } from '#core';
import type { EvalFlags } from '../commands/eval.ts';
import { planBatch } from '../planning/plan-batch.ts';
import type { Invocation } from '../shell/command.ts';
import { emit } from '../shell/output.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import { manifestOf } from './batch-manifest.ts';
import { printMatrix, printOverview } from './print-plan.ts';
import { batchToResume, batchWithPlan, needsRun, newRequest, refuseChanges, requestOf } from './resume.ts';

/** `drillbench eval`: discover → plan → run the trials → judge → report → export. */
export async function evalBatch({
  args: [target],
  flags: given,
  typed,
  signal,
}: Invocation<EvalFlags>): Promise<number> {
  const out = resolve(given.out);
  const fresh = newRequest(target, given, typed);
  const onlySkips =
    given.skipExisting && Object.keys(fresh.stored).length === 0 && (await listBatchIds(out)).length > 0;
  const resumed = given.resume || onlySkips ? await batchToResume(given) : undefined;
  const { flags, ...request } = resumed ? requestOf(resumed, typed) : fresh;

  await using workspace = await openWorkspace(flags);
  const plan = await unlessAborted(planBatch(request.target, flags, workspace, resumed?.manifest), signal);
  const manifest = manifestOf(plan, flags, request.stored);
  if (resumed) refuseChanges(resumed, manifest);
  const earlier = resumed ?? (flags.skipExisting ? await batchWithPlan(out, manifest) : undefined);
  const batch: Batch = earlier
    ? { dir: earlier.dir, manifest: { ...manifest, id: earlier.manifest.id, createdAt: earlier.manifest.createdAt } }
    : { dir: join(out, manifest.id), manifest };
  printOverview(plan, manifest);

  if (flags.dryRun) {
    const done = new Set((earlier ? readSummaries(earlier) : []).filter((summary) => !needsRun(summary)).map(trialId));
    const trials = manifest.trials.filter((trial) => done.size === 0 || !done.has(trialId(trial)));
    emit({ batch: null, trials });
    if (!flags.json) printMatrix(plan, manifest, trials);
    return 0;
  }
  const { runBatch } = await import('./run-batch.ts');
  // Without the await, the workspace would close its providers before the batch had begun.
  return await runBatch({ batch, plan, flags, config: workspace.config, signal });
}
