import { ConfigError, type ExperimentDraft, matchNames, matchTags } from '#core';

export interface ExperimentFilters {
  experiment: string[];
  experimentSuite: string[];
}

const BASELINE_ORDER = ['reference', 'naive', 'noop'];

export function suitesOf(draft: ExperimentDraft): string[] {
  return [draft.suite ?? []].flat();
}

/** The experiments that pass both filters: in the order named, or else with the baselines first. */
export function selectExperiments(drafts: readonly ExperimentDraft[], filters: ExperimentFilters): ExperimentDraft[] {
  const rank = ({ name }: ExperimentDraft): number =>
    BASELINE_ORDER.includes(name) ? BASELINE_ORDER.indexOf(name) : BASELINE_ORDER.length;
  const ordered = drafts.toSorted((a, b) => rank(a) - rank(b));
  const named =
    filters.experiment.length > 0
      ? matchNames(ordered, ({ name }) => name, filters.experiment, '--experiment')
      : ordered;
  const inSuites = new Set(matchTags(ordered, suitesOf, filters.experimentSuite, '--experiment-suite'));
  const selected = named.filter((draft) => inSuites.has(draft));
  if (selected.length === 0)
    throw new ConfigError('no experiment matches both --experiment and --experiment-suite; drop one');
  return selected;
}
