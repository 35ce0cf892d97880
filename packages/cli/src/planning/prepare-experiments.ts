import { join } from 'node:path';
import { buildWorkdir, loadPlugin, loadSkill } from '#agents';
import {
  allOrProblems,
  type Bundle,
  type Eval,
  type Experiment,
  type ExperimentDraft,
  listModules,
  type McpServerSpec,
  type Workdir,
} from '#core';
import type { Workspace } from '../workspace/workspace.ts';
import { suitesOf } from './select-experiments.ts';

/** Arms share their skills, plugins and workdirs, so each is read, fetched or cloned once. */
function memo<T>(): (key: unknown, make: () => Promise<T>) => Promise<T> {
  const made = new Map<string, Promise<T>>();
  return (key, make) => {
    const id = JSON.stringify(key);
    const value = made.get(id) ?? make();
    made.set(id, value);
    return value;
  };
}

/** A bare name means the registry's entry, or else a server of the provider's. */
function findServer(given: string | McpServerSpec, { config }: Workspace): McpServerSpec {
  const server: McpServerSpec = typeof given === 'string' ? { type: 'project', name: given } : given;
  return (server.type === 'project' && config.mcps.find(({ name }) => name === server.name)) || server;
}

/** Reads each draft's skills, plugins and workdir. `answers` are files that a checkout of this repository must not show. */
export function prepareExperiments(
  drafts: ExperimentDraft[],
  workspace: Workspace,
  { answers, preview }: { answers: string[]; preview?: boolean },
): Promise<Experiment[]> {
  const bundle = memo<Bundle>();
  const tree = memo<Workdir>();
  // Every experiment's file, since an arm that lacked only its own would start in another tree than its rival.
  const modules = listModules(join(workspace.root, 'experiments')).map(({ path }) => path);
  const hide = [...answers, ...modules, join(workspace.root, 'evals')];
  return allOrProblems(
    drafts.map(async (draft): Promise<Experiment> => {
      const { suite: _, runtime, skills = [], plugins = [], mcpServers, workdir, ...rest } = draft;
      const { baseDir, source } = draft;
      const reading = {
        skills: allOrProblems(
          skills.map((skill) =>
            bundle([skill, baseDir], () => loadSkill(skill, { dirs: workspace.skillDirs, baseDir, source })),
          ),
        ),
        plugins: allOrProblems(
          plugins.map((plugin) => bundle([plugin, baseDir], () => loadPlugin(plugin, { baseDir, source }))),
        ),
        workdir: Promise.resolve(
          workdir && tree([workdir, baseDir], () => buildWorkdir(workdir, { baseDir, source, hide, preview })),
        ),
      };
      await allOrProblems<unknown>(Object.values(reading));
      return {
        ...rest,
        suites: suitesOf(draft),
        runtimes: [runtime ?? []].flat(),
        mcpServers: mcpServers?.map((server) => findServer(server, workspace)),
        skills: await reading.skills,
        plugins: await reading.plugins,
        workdir: await reading.workdir,
      };
    }),
  );
}

/** The skills of each eval that lists its own. */
export async function evalSkills(evals: Eval[], workspace: Workspace): Promise<Map<string, Bundle[]>> {
  const entries = evals.flatMap(({ id, dir, source, metadata }) => {
    const read = (skill: string) =>
      loadSkill(skill, { dirs: workspace.skillDirs, baseDir: dir ?? workspace.root, source });
    return metadata.skills ? [allOrProblems(metadata.skills.map(read)).then((skills) => [id, skills] as const)] : [];
  });
  return new Map(await allOrProblems(entries));
}
