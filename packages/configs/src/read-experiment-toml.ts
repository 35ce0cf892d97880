import { dirname, resolve } from 'node:path';
import {
  type BatchManifest,
  ConfigError,
  type Eval,
  type ExperimentDefinition,
  fingerprint,
  type McpServerSpec,
  type Model,
  modelName,
  parseModel,
  shownPath,
  suggest,
} from '#core';
import { eachEntry } from './each-entry.ts';
import { experimentTomlSchema, type TomlDocument, type TomlSettings, type TomlTask } from './experiment-toml-schema.ts';
import { readToml } from './read-toml.ts';
import { registerSecretsIn } from './register-secrets.ts';
import { serverFrom } from './server-entry.ts';

/** A scenario with its defaults applied and its names looked up. */
export interface TomlScenario
  extends Pick<ExperimentDefinition, 'description' | 'systemPrompt' | 'maxTurns' | 'builtinTools' | 'workdir'> {
  name: string;
  effort?: string;
  skills: { key: string; dir: string }[];
  mcpServers: McpServerSpec[];
}

/** An airedale `experiment.toml`, read and checked. */
export interface ExperimentToml {
  /** Absolute. */
  path: string;
  /** `gatewayEnabled` is false: only the caller knows whether a gateway file was given. */
  project: NonNullable<BatchManifest['project']>;
  /** One for each task. */
  evals: Eval[];
  runs: number;
  /** `provider/id`, if the file names a judge. */
  judgeModel: string | undefined;
  scenarios: TomlScenario[];
  models: Model[];
}

function evalFrom(id: string, task: TomlTask, path: string): Eval {
  return {
    id,
    dir: null,
    source: `${shownPath(path)}: tasks.${id}`,
    prompt: [task.prompt.trim(), task.context?.trim()].filter(Boolean).join('\n\n'),
    metadata: {
      suite: 'other',
      stage: 'investigate',
      provider: 'none',
      product: [],
      topic: [],
      requires: [],
      criteria: task.criteria.map((criterion) => ({ name: criterion.trim(), text: criterion.trim() })),
      description: task.description,
      latencyThresholdMs: task.latency_threshold_ms,
    },
    scorerPath: null,
    solution: null,
    wrong: [],
    alternatives: [],
  };
}

/** The format allows any key, but a server's name becomes part of its tools' names. The hash keeps two keys apart. */
function serverName(key: string): string {
  return /^[\w-]+$/.test(key) ? key : `${key.replace(/[^\w-]+/g, '-').slice(0, 24)}-${fingerprint(key).slice(0, 4)}`;
}

function scenariosFrom(document: TomlDocument, path: string): TomlScenario[] {
  const skills = new Map(eachEntry(document.skills, (key, dir) => [key, { key, dir: resolve(dirname(path), dir) }]));
  const servers = new Map<string, McpServerSpec>(
    eachEntry(document.mcp_servers, (key, entry) => [
      key,
      {
        ...serverFrom(entry, { name: serverName(key), path, key: `mcp_servers.${key}` }),
        allowTools: entry.tool_names?.length ? entry.tool_names : undefined,
        brandTerms: entry.brand_terms,
      },
    ]),
  );

  const lookUp = <Entry>(registry: Map<string, Entry>, field: string, names: string[] = [], table: string): Entry[] =>
    [...new Set(names)].map((name) => {
      const entry = registry.get(name);
      if (entry) return entry;
      const remedy = registry.size > 0 ? suggest(name, [...registry.keys()]) : 'define it there';
      throw new ConfigError(
        `${shownPath(path)}: ${table}.${field} names "${name}", which is not in [${field}]; ${remedy}`,
      );
    });
  const named = (settings: TomlSettings, table: string) => ({
    skills: lookUp(skills, 'skills', settings.skills, table),
    mcpServers: lookUp(servers, 'mcp_servers', settings.mcp_servers, table),
  });
  // Checked on their own first, so that a bad default is blamed on [defaults] and not on each scenario.
  named(document.defaults, 'defaults');

  return eachEntry(document.scenarios, (name, own) => {
    const settings = { ...document.defaults, ...own };
    registerSecretsIn({ url: settings.workdir?.repo });
    return {
      name,
      description: own.description,
      effort: settings.effort,
      systemPrompt: settings.system_prompt,
      // In this format 0 means "use the default".
      maxTurns: own.max_turns || document.defaults.max_turns || undefined,
      builtinTools: settings.allowed_builtin_tools,
      workdir: settings.workdir,
      ...named(settings, `scenarios.${name}`),
    };
  });
}

/** Reads an airedale `experiment.toml`. Skill folders and git refs are checked later, and only if they are used. */
export async function readExperimentToml(file: string): Promise<ExperimentToml> {
  const path = resolve(file);
  const document = await readToml(path, experimentTomlSchema);
  const models = document.models.map((model, i) => parseModel(model, `${shownPath(path)}: models[${i}]`));
  const evals = eachEntry(document.tasks, (id, task) => evalFrom(id, task, path));
  return {
    path,
    project: {
      name: document.project,
      dataset: document.dataset_name ?? document.project,
      description: document.description ?? null,
      gatewayEnabled: false,
      tasks: evals.map(({ id, prompt, metadata }) => ({ id, prompt, metadata })),
    },
    evals,
    runs: document.runs,
    judgeModel: document.judge_model && modelName(parseModel(document.judge_model, `${shownPath(path)}: judge_model`)),
    scenarios: scenariosFrom(document, path),
    models: [...new Map(models.map((model) => [modelName(model), model])).values()],
  };
}
