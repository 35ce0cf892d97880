import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type EvalConfig, readEvalConfig } from '#configs';
import {
  allOrProblems,
  ConfigError,
  discoverEvals,
  discoverExperiments,
  discoverProviders,
  type Eval,
  type ExperimentDraft,
  evalDirs,
  importScorer,
  type LoadedEval,
  listModules,
  loadEval,
  matchNames,
  type Provider,
  readEval,
  shownPath,
  withTwins,
} from '#core';
import { enableUserModules } from './enable-user-modules.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import { BUILT_IN_PRODUCTS, builtInProvider, type ProviderSettings } from './providers.ts';

/** The folder that a command works in. Disposing of it ends whatever its providers started. */
export interface Workspace extends AsyncDisposable {
  root: string;
  config: EvalConfig;
  /** Where a skill's name is looked up. */
  skillDirs: string[];
  /** The root's evals, or the built-in ones when it has none. */
  evals(): Promise<Eval[]>;
  /** The root's experiments and our baselines, or all the built-in ones when it has none, each with its twin. */
  experiments(): Promise<ExperimentDraft[]>;
  /** Both. If either has a fault, it throws the faults of every file, so that they can be mended in one go. */
  contents(): Promise<{ evals: Eval[]; experiments: ExperimentDraft[] }>;
  /** Chooses among evals. If the root's own do not suit and the built-in ones would, the error says how to reach those. */
  choose(evals: Eval[], pick: (evals: Eval[]) => Eval[]): Promise<Eval[]>;
  /** Those that an argument names: by id, a unique part of one, or a glob. */
  evalsNamed(name: string): Promise<Eval[]>;
  provider(name: string): Promise<Provider>;
  load(evaluation: Eval): Promise<LoadedEval>;
}

export async function openWorkspace(flags: { root: string; config?: string } & ProviderSettings): Promise<Workspace> {
  const root = resolve(flags.root);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ConfigError(
      `--root: ${flags.root} is not a folder; give the one that holds evals/, or run \`drillbench init\``,
    );
  }
  enableUserModules();
  const config = await readEvalConfig(flags.config ?? join(root, 'eval.config.json'), { optional: !flags.config });
  const evalsDir = join(evalDirs(join(root, 'evals')).length > 0 ? root : PACKAGE_ROOT, 'evals');
  const providersDir = join(root, 'providers');
  const products = {
    ...Object.fromEntries(listModules(providersDir).map(({ name }) => [name, []])),
    ...BUILT_IN_PRODUCTS,
  };
  const providers = new Map<string, Promise<Provider>>();

  const workspace: Workspace = {
    root,
    config,
    skillDirs: [join(root, 'skills'), join(PACKAGE_ROOT, 'skills')],
    evals: () => discoverEvals(evalsDir, products),
    async experiments() {
      const own = await discoverExperiments(join(root, 'experiments'));
      const builtIn = (await discoverExperiments(join(PACKAGE_ROOT, 'experiments')))
        .filter(({ agent }) => own.length === 0 || agent.kind === 'baseline')
        .filter(({ name }) => !own.some((draft) => draft.name === name));
      return withTwins([...own, ...builtIn]);
    },
    async contents() {
      const reading = [workspace.evals(), workspace.experiments(), discoverProviders(providersDir)] as const;
      if ((await Promise.allSettled(reading)).some(({ status }) => status === 'rejected')) {
        const scorers = evalDirs(evalsDir).map(async (dir) => importScorer((await readEval(dir, products)).scorerPath));
        await allOrProblems<unknown>([...reading, ...scorers]);
      }
      return { evals: await reading[0], experiments: await reading[1] };
    },
    async choose(evals, pick) {
      try {
        return pick(evals);
      } catch (error) {
        const builtIn = join(PACKAGE_ROOT, 'evals');
        const isHidden =
          evalsDir !== builtIn &&
          (await discoverEvals(builtIn, products)
            .then(pick)
            .catch(() => false));
        if (!isHidden || !(error instanceof ConfigError)) throw error;
        const remedy = `. For the built-in evals, add --root ${shownPath(PACKAGE_ROOT)}`;
        throw new ConfigError(error.problems.map((problem) => problem + remedy));
      }
    },
    evalsNamed: async (name) =>
      workspace.choose(await workspace.evals(), (evals) => matchNames(evals, ({ id }) => id, [name], 'the eval')),
    provider(name) {
      const find = async (): Promise<Provider> =>
        (await discoverProviders(providersDir)).find((own) => own.name === name) ??
        builtInProvider(name, flags, config);
      const provider = providers.get(name) ?? find();
      providers.set(name, provider);
      return provider;
    },
    load: async (evaluation) => loadEval(evaluation, await workspace.provider(evaluation.metadata.provider)),
    async [Symbol.asyncDispose]() {
      await Promise.allSettled([...providers.values()].map(async (provider) => (await provider).close?.()));
    },
  };
  return workspace;
}
