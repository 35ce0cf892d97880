import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type Agent,
  ConfigError,
  type ExperimentDraft,
  lacksReasoning,
  type Model,
  modelName,
  shownPath,
  suggest,
} from '#core';
import { modelLabel } from './model-label.ts';
import type { ExperimentToml, TomlScenario } from './read-experiment-toml.ts';

const DEFAULT_EFFORT = 'medium';

/** A server that is not the maker's gets none, since many refuse the setting. */
const defaultEffort = (model: Model): string | undefined =>
  ['anthropic', 'openai'].includes(model.provider) && !lacksReasoning(model) ? DEFAULT_EFFORT : undefined;

export interface TomlSelection {
  /** `--model`: each is `provider/id`, `provider:id` or a bare id. Omitted or empty keeps all. */
  models?: readonly string[];
  /** `--scenario`. */
  scenarios?: readonly string[];
  agentFor(model: Model, options: { effort?: string }): Agent;
}

function keep<Item>(
  items: Item[],
  wanted: readonly string[],
  namesOf: (item: Item) => string[],
  where: string,
): Item[] {
  const unknown = wanted.filter((name) => !items.some((item) => namesOf(item).includes(name)));
  const known = items.flatMap((item) => namesOf(item).slice(0, 1));
  if (unknown.length > 0) throw new ConfigError(unknown.map((name) => `${where} "${name}"; ${suggest(name, known)}`));
  return items.filter((item) => wanted.length === 0 || namesOf(item).some((name) => wanted.includes(name)));
}

function checkSkills(scenarios: TomlScenario[], file: string): void {
  const problems = scenarios
    .flatMap((scenario) => scenario.skills)
    .filter(({ dir }) => !existsSync(join(dir, 'SKILL.md')))
    .map(
      ({ key, dir }) =>
        `${file}: skills.${key} is ${shownPath(dir)}, which has no SKILL.md; create it or mend the path`,
    );
  if (problems.length > 0) throw new ConfigError(problems);
}

/** A scenario has one effort for all the models, so it is for those that reason. With none, it could change nothing. */
function checkEfforts(scenarios: TomlScenario[], models: Model[], file: string): void {
  const problems = scenarios
    .filter(({ effort = DEFAULT_EFFORT }) => effort !== DEFAULT_EFFORT && models.every(lacksReasoning))
    .map(
      ({ name, effort }) =>
        `${file}: scenarios.${name}: effort is "${effort}", but none of the file's models reasons; leave the effort out, or add a model that reasons`,
    );
  if (problems.length > 0) throw new ConfigError(problems);
}

/** One experiment for each scenario and model. Names depend on the file alone, so that filtered batches compare. */
export function tomlExperiments(file: ExperimentToml, selection: TomlSelection): ExperimentDraft[] {
  const shown = shownPath(file.path);
  const spellings = (model: Model): string[] => [modelName(model), `${model.provider}:${model.id}`, model.id];
  const models = keep(file.models, selection.models ?? [], spellings, `--model: ${shown} has no model`);
  const scenarios = keep(
    file.scenarios,
    selection.scenarios ?? [],
    ({ name }) => [name],
    `--scenario: ${shown} has no scenario`,
  );
  checkSkills(scenarios, shown);
  checkEfforts(scenarios, file.models, shown);

  return scenarios.flatMap(({ name, effort, skills, ...settings }) =>
    models.map((model) => ({
      ...settings,
      name: file.models.length > 1 ? `${name}/${modelLabel(model, file.models)}` : name,
      source: `${shown}: scenarios.${name}`,
      baseDir: dirname(file.path),
      axes: { scenario: name, model: modelName(model) },
      agent: selection.agentFor(model, { effort: effort ?? defaultEffort(model) }),
      skills: skills.map(({ dir }) => dir),
    })),
  );
}
