import { join } from 'node:path';
import {
  allOrProblems,
  type LoadedEval,
  matchNames,
  planTrials,
  recordPath,
  rehearseSetUps,
  runTrials,
  saveRecord,
  selectEvals,
  shownPath,
} from '#core';
import { createGateways, resolveUpstreams } from '#gateway';
import { newBatchId } from '../batch/batch-manifest.ts';
import { defaultConcurrency, readySandboxes, runningServices, scoringServices } from '../batch/trial-services.ts';
import type { ValidateFlags } from '../commands/validate.ts';
import { chooseVariant } from '../planning/choose-variant.ts';
import { providersOf } from '../planning/plan-batch.ts';
import type { Invocation } from '../shell/command.ts';
import { count, emit, indent, note, say } from '../shell/output.ts';
import { showProgress } from '../shell/progress.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import { type Proof, problemOf, proofsOf } from './proofs.ts';

const MOST_PROBLEMS_SHOWN = 8;

function lacks({ scorer, solution, dir }: LoadedEval): string[] {
  return scorer && !solution
    ? [
        `${shownPath(join(dir ?? '', 'SOLUTION.ts'))}: no such file; add a script that solves the eval, so that it can be proved`,
      ]
    : [];
}

/** `drillbench validate`: runs every script of each eval through the real trial. Returns the exit code. */
export async function validateEvals({ args: [target], flags, signal }: Invocation<ValidateFlags>): Promise<number> {
  await using workspace = await openWorkspace(flags);
  const contents = await workspace.contents();
  const named = flags.experiment === undefined ? [] : [flags.experiment];
  const [experiment] = matchNames(contents.experiments, ({ name }) => name, named, '--experiment');
  const runtimes = [experiment?.runtime ?? []].flat();
  const selected = await workspace.choose(contents.evals, (evals) =>
    selectEvals(evals, { ...flags, eval: [...flags.eval, ...(target ? [target] : [])] }),
  );
  const evals = await allOrProblems(selected.map(workspace.load));
  const shared = {
    providerOf: await providersOf(evals, workspace),
    runs: flags.seeds ?? 1,
    variant: chooseVariant(flags, workspace.config),
  };
  const wanted = ({ expects }: Proof): boolean => flags.solution || expects === 'zero';
  const proofs = new Map(
    evals.map((evaluation) => [evaluation, evaluation.scorer ? proofsOf(evaluation, runtimes).filter(wanted) : []]),
  );
  const expected = new Map([...proofs.values()].flat().map(({ arm, expects }) => [arm, expects]));
  const planned = [...proofs].flatMap(([evaluation, own]) =>
    planTrials({ ...shared, evals: [evaluation], experiments: own.map(({ arm }) => arm) }),
  );
  // What a runtime cannot hold, such as a scripted receiver in a hosted project, is no fault of the eval's.
  const onRuntime = planned.filter(({ provider }) => runtimes.some((runtime) => runtime.provider === provider));
  const unfit = new Map(onRuntime.flatMap(({ key, skip }) => (skip === undefined ? [] : [[key.eval, skip] as const])));
  const trials = planned.filter(({ key }) => !unfit.has(key.eval));
  const toCheck = new Map(onRuntime.map(({ evaluation, provider }) => [evaluation, provider]));
  await allOrProblems([...toCheck].map(async ([evaluation, provider]) => provider.check?.(evaluation)));
  if (experiment) note(`${experiment.name} runs ${count(toCheck.size, 'eval')} of these on a runtime of its own.`);
  const problems = new Map(evals.map((evaluation) => [evaluation.id, flags.solution ? lacks(evaluation) : []]));

  await using gateways = await createGateways({ upstreams: resolveUpstreams({ env: {} }) });
  const sandboxes = await readySandboxes(trials, flags, signal);
  const services = { ...scoringServices(flags, signal), ...runningServices(flags), gateways, sandboxes };
  await rehearseSetUps(trials, services);
  const concurrency = flags.concurrency ?? defaultConcurrency(trials);
  note(
    `Proving ${count(evals.length, 'eval')} on ${count(shared.runs, 'seed')}: ${count(trials.length, 'trial')}, sandbox ${sandboxes.kind}, at concurrency ${concurrency}.`,
  );
  const kept = { dir: join(flags.out, 'validate', newBatchId()) };
  const saving: Promise<unknown>[] = [];
  {
    using progress = showProgress(trials.length, { live: flags.progress });
    await runTrials(
      trials,
      {
        ...services,
        audit: ({ arm, evaluation }) => proofs.get(evaluation)?.[0]?.arm === arm,
        save: async (record) => record,
      },
      {
        concurrency,
        onStart: ({ key }) => progress.started(key),
        onEnd(record, { arm }) {
          progress.ended(record);
          const problem = problemOf(record, expected.get(arm) ?? 'pass');
          if (problem === undefined) return;
          // Only a trial that shows a problem is worth keeping.
          saving.push(saveRecord(kept, record));
          problems
            .get(record.eval)
            ?.push(`seed ${record.seed}: ${arm.name} ${problem} [${shownPath(recordPath(kept, record))}]`);
        },
      },
    );
  }
  await Promise.all(saving);
  signal.throwIfAborted();

  const results = evals.map(({ id, scorer }) => ({
    id,
    ok: problems.get(id)?.length === 0,
    proved: scorer !== null && !unfit.has(id),
    problems: problems.get(id) ?? [],
  }));
  emit({ evals: results });
  for (const { id, ok, proved, problems } of results) {
    const why = unfit.has(id) ? `is skipped: ${unfit.get(id)}` : 'has only a rubric, so there is no scorer to prove';
    say(proved ? `${ok ? '✓' : '✗'} ${id}` : `- ${id} ${why}`);
    if (!ok) say(indent(problems.slice(0, MOST_PROBLEMS_SHOWN).join('\n'), 4));
    if (problems.length > MOST_PROBLEMS_SHOWN) say(`    … and ${problems.length - MOST_PROBLEMS_SHOWN} more`);
  }
  const failing = results.filter(({ ok }) => !ok).length;
  if (failing > 0)
    say(`\n${failing} of ${count(results.length, 'eval')} failed. \`drillbench runs <path> --queries\` shows a trial.`);
  return failing > 0 ? 1 : 0;
}
