import { type ExperimentToml, readExperimentToml } from '#configs';
import {
  allOrProblems,
  ConfigError,
  describeExperiment,
  type Eval,
  type Experiment,
  type ExperimentDraft,
  findBaseline,
  type LoadedEval,
  type Model,
  noProvider,
  type PlannedTrial,
  type Provider,
  planTrials,
  selectEvals,
  type Upstreams,
  type Variant,
} from '#core';
import { checkJudgeEffort, chooseJudgeModel } from '#grading';
import type { EvalFlags } from '../commands/eval.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { agreeOnArms } from './agree-on-arms.ts';
import { chooseArms } from './choose-arms.ts';
import { chooseVariant } from './choose-variant.ts';
import { upstreamsFor } from './model-access.ts';
import { evalSkills, prepareExperiments } from './prepare-experiments.ts';
import { reviewDataRoute } from './review-data-route.ts';
import { reviewPlan } from './review-plan.ts';

/** Everything that one `eval` command will run. Modules, flags and config files all end as this. */
export interface Plan {
  evals: LoadedEval[];
  experiments: Experiment[];
  trials: PlannedTrial[];
  runs: number;
  variant: Variant;
  baseline: string | null;
  judge: Model | undefined;
  upstreams: Upstreams;
  toml: ExperimentToml | undefined;
  /** What the user should know before it runs. */
  notes: string[];
}

/** What a resumed or queued batch already settled. */
interface Settled {
  anchorTime: string;
  evals: { id: string }[];
  experiments: { name: string }[];
}

export async function readSources(
  target: string | undefined,
  workspace: Workspace,
): Promise<{ toml?: ExperimentToml; evals: Eval[]; experiments: ExperimentDraft[] }> {
  if (target === undefined || !/\.toml$/i.test(target)) return workspace.contents();
  const toml = await readExperimentToml(target);
  return { toml, evals: toml.evals, experiments: [] };
}

export async function providersOf(evals: Eval[], workspace: Workspace): Promise<(evaluation: Eval) => Provider> {
  const names = [...new Set(evals.map(({ metadata }) => metadata.provider))];
  const providers = new Map(
    await Promise.all(names.map(async (name) => [name, await workspace.provider(name)] as const)),
  );
  return ({ metadata }) => providers.get(metadata.provider) ?? noProvider;
}

export async function planBatch(
  target: string | undefined,
  flags: EvalFlags,
  workspace: Workspace,
  settled?: Settled,
): Promise<Plan> {
  const { toml, ...found } = await readSources(target, workspace);
  const patterns = [...(target === undefined || toml ? [] : [target]), ...flags.eval];
  const pick = (evals: Eval[]): Eval[] => selectEvals(evals, { ...flags, eval: patterns });
  const selected = (toml ? pick(found.evals) : await workspace.choose(found.evals, pick)).filter(
    ({ id }) => settled?.evals.some((known) => known.id === id) ?? true,
  );
  const evals = await allOrProblems(selected.map(workspace.load));
  const providerOf = await providersOf(evals, workspace);
  const builtInServers = [...new Set(evals.flatMap((evaluation) => Object.keys(providerOf(evaluation).servers ?? {})))];

  const upstreams = await upstreamsFor(flags);
  const runs = flags.runs ?? toml?.runs ?? 1;
  const arms = await chooseArms(flags, { workspace, drafts: found.experiments, toml, upstreams, builtInServers });
  const { drafts, notes } = await agreeOnArms(arms, flags, {
    upstreams,
    trialsEach: evals.length * runs,
    agreedBefore: settled?.experiments.map(({ name }) => name),
  });
  const experiments = await prepareExperiments(drafts, workspace, {
    answers: toml ? [toml.path] : [],
    preview: flags.dryRun && toml !== undefined,
  });
  const baseline =
    flags.baseline === undefined ? null : findBaseline(experiments.map(describeExperiment), flags.baseline);

  const judge = planJudge(flags, notes, {
    config: toml?.judgeModel ?? workspace.config.judgeModel,
    batchModels: experiments.flatMap(({ agent }) => agent.model ?? []),
    asked: toml !== undefined || flags.rerunJudge,
    upstreams,
  });
  const variant = { ...chooseVariant(flags, workspace.config), ...(settled && { anchorTime: settled.anchorTime }) };
  // A TOML task has only a rubric, and is still run when judging is put off, so that `grade` can judge it later.
  const judgedLater = !flags.grade || toml !== undefined;
  const trials = planTrials({
    evals,
    experiments,
    providerOf,
    evalSkills: experiments.some(({ agent }) => agent.kind !== 'baseline')
      ? await evalSkills(evals, workspace)
      : undefined,
    noJudge:
      judge || judgedLater ? undefined : 'this eval has only a rubric and the batch has no judge; pass --judge-model',
    runs,
    variant,
  });
  notes.push(...(await reviewPlan(trials, builtInServers, flags)), ...reviewDataRoute(trials, flags, workspace.config));
  return { evals, experiments, trials, runs, variant, baseline, judge, upstreams, toml, notes };
}

function planJudge(
  flags: EvalFlags,
  notes: string[],
  choice: Omit<Parameters<typeof chooseJudgeModel>[0], 'flag' | 'env'>,
): Model | undefined {
  if (!flags.judge) return undefined;
  try {
    const model = chooseJudgeModel({ ...choice, flag: flags.judgeModel, env: process.env });
    checkJudgeEffort(model, flags.judgeEffort);
    return model;
  } catch (error) {
    // A dry run needs no key.
    if (!(flags.dryRun && error instanceof ConfigError && error.message.includes('be reached'))) throw error;
    notes.push(error.message);
    return undefined;
  }
}
