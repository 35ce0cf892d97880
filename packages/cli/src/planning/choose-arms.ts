import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { agentForModel, commandAgent, loadSkill } from '#agents';
import { type ExperimentToml, readMcpJson, selectPlugins, selectServers, spanMatrix, tomlExperiments } from '#configs';
import {
  type Agent,
  allOrProblems,
  ConfigError,
  type ExperimentDraft,
  type Model,
  modelName,
  parseModel,
  twinOf,
  type Upstreams,
} from '#core';
import type { EvalFlags } from '../commands/eval.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { missingAccess } from './model-access.ts';
import { selectExperiments } from './select-experiments.ts';

const DEFAULT_MODELS: [Model, ...Model[]] = [
  { provider: 'anthropic', id: 'claude-sonnet-5' },
  { provider: 'openai', id: 'gpt-5.6' },
];

export interface Arms {
  /** They run without asking: the user named them, or they cost nothing. */
  agreed: ExperimentDraft[];
  /** They could spend money and nobody named them, so they join only after a yes. */
  offered: ExperimentDraft[];
  /** They were not named, and their key is missing. */
  unreachable: ExperimentDraft[];
}

export interface ArmSources {
  workspace: Workspace;
  drafts: ExperimentDraft[];
  toml: ExperimentToml | undefined;
  upstreams: Upstreams;
  /** The MCP servers that the selected evals' providers offer by name. */
  builtInServers: string[];
}

const fromFlag = (name: string, source: string, agent: Agent): ExperimentDraft => ({
  name,
  source,
  baseDir: process.cwd(),
  agent,
});

function forModels(models: Model[]): ExperimentDraft[] {
  const isClear = ({ id }: Model): boolean => models.filter((other) => other.id === id).length === 1;
  return models.map((model) => ({
    ...fromFlag(isClear(model) ? model.id : modelName(model), '--model', agentForModel(model)),
    ...(models.length > 1 && { axes: { model: modelName(model) } }),
  }));
}

/** Turns every way of asking for experiments into the same drafts. */
export async function chooseArms(flags: EvalFlags, sources: ArmSources): Promise<Arms> {
  const { drafts, toml, upstreams } = sources;
  const named = flags.experiment.length + flags.experimentSuite.length > 0;
  const ways = [
    toml && 'a TOML file',
    flags.agentCommand && '--agent-command',
    named && '--experiment or --experiment-suite',
  ].filter(Boolean);
  if (ways.length > 1) throw new ConfigError(`${ways.join(' and ')} each choose the agents; give one of them`);
  if (flags.scenario.length > 0 && !toml)
    throw new ConfigError('--scenario filters a TOML file; name one, or choose evals with --eval');

  const models = toml ? [] : flags.model.map((text) => parseModel(text, '--model'));
  const vary = (bases: ExperimentDraft[], more: { models?: Model[]; wholeRegistry?: boolean } = {}) =>
    varyArms(bases, flags, sources, more);
  const agreed = async (arms: Promise<ExperimentDraft[]>): Promise<Arms> => ({
    agreed: await arms,
    offered: [],
    unreachable: [],
  });

  if (toml)
    return agreed(
      vary(tomlExperiments(toml, { models: flags.model, scenarios: flags.scenario, agentFor: agentForModel })),
    );
  if (flags.agentCommand)
    return agreed(vary([fromFlag('command', '--agent-command', commandAgent(flags.agentCommand))], { models }));
  if (named) return agreed(vary(selectExperiments(drafts, flags), { models }));
  if (models.length > 0) return agreed(vary(forModels(models), { wholeRegistry: true }));

  if (
    [flags.mcp, flags.mcpConfig, flags.plugin, flags.skill, flags.promptVariant].some((values) => values.length > 0)
  ) {
    const model = DEFAULT_MODELS.find(({ provider }) => !('missing' in upstreams[provider])) ?? DEFAULT_MODELS[0];
    return { agreed: [], offered: await vary(forModels([model]), { wholeRegistry: true }), unreachable: [] };
  }
  const all = await vary(selectExperiments(drafts, flags));
  const paid = all.filter(({ agent }) => agent.kind !== 'baseline');
  return {
    agreed: all.filter(({ agent }) => agent.kind === 'baseline'),
    offered: paid.filter((draft) => !missingAccess(draft, upstreams)),
    unreachable: paid.filter((draft) => missingAccess(draft, upstreams)),
  };
}

/** What `--skill` names. A folder here wins over a skill of the same name in `skills/`, such as the one it is a copy of. */
async function flaggedSkills(given: string[], dirs: string[]): Promise<string[]> {
  const isPath = (skill: string): boolean => /[\\/]|^\./.test(skill) || existsSync(join(skill, 'SKILL.md'));
  const skills = given.map((skill) => (isPath(skill) ? resolve(skill) : skill));
  // Read here as well, so that a fault is blamed on the flag and not on the experiment's file.
  await allOrProblems(skills.map((skill) => loadSkill(skill, { dirs, baseDir: process.cwd(), source: '--skill' })));
  return skills;
}

/** Applies the flags that change every arm, and spans the matrix of those that multiply arms. */
async function varyArms(
  bases: ExperimentDraft[],
  flags: EvalFlags,
  { workspace: { config, skillDirs }, builtInServers }: ArmSources,
  { models, wholeRegistry }: { models?: Model[]; wholeRegistry?: boolean },
): Promise<ExperimentDraft[]> {
  const added = (await Promise.all(flags.mcpConfig.map(readMcpJson))).flat();
  // As in hdx-eval, a config's enabled servers are the arms unless others are asked for.
  const all = wholeRegistry && added.length === 0 && config.mcps.some((server) => server.enabled);
  const mcps = selectServers(
    flags.mcp.length === 0 && all ? ['all'] : flags.mcp,
    [...config.mcps, ...added],
    builtInServers,
  );
  const beside = mcps.length === 0 ? added.filter((server) => server.enabled) : [];

  const adjusted = bases.map((base) => ({
    ...base,
    ...(flags.maxTurns && { maxTurns: flags.maxTurns }),
    ...(flags.allowWeb && { allowWeb: true }),
    allowHosts: [...new Set([...(base.allowHosts ?? []), ...flags.allowHost])],
    addedMcpServers: [...(base.addedMcpServers ?? []), ...beside],
  }));
  const skills = await flaggedSkills(flags.skill, skillDirs);
  const paired = (base: ExperimentDraft): ExperimentDraft[] => {
    if (base.twinOf !== undefined && bases.some(({ name }) => name === base.twinOf)) return [];
    const arm = { ...base, name: base.twinOf ?? base.name, twinOf: undefined, suite: 'benchmark', skills };
    return [arm, twinOf(arm)];
  };
  return spanMatrix(skills.length > 0 ? adjusted.flatMap(paired) : adjusted, {
    mcps,
    models,
    plugins: selectPlugins(flags.plugin, config.plugins),
    promptVariants: flags.promptVariant,
    prompts: config.prompts,
  });
}
