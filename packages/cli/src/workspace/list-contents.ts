import { type Eval, type EvalFilters, modelName, selectEvals } from '#core';
import { type ExperimentFilters, selectExperiments, suitesOf } from '../planning/select-experiments.ts';
import { emit, say } from '../shell/output.ts';
import { table } from '../shell/table.ts';
import { openWorkspace } from './workspace.ts';

async function tablesOf(evaluation: Eval): Promise<string[]> {
  return evaluation.metadata.provider === 'telemetry' ? (await import('#telemetry')).tablesOf(evaluation) : [];
}

/** Tables as a terminal has room for: `traces, logs, metrics_{gauge,sum}`. */
function brief(tables: string[]): string {
  const names = tables.map((name) => name.replace(/^otel_/, ''));
  const metrics = names.filter((name) => name.startsWith('metrics_')).map((name) => name.slice('metrics_'.length));
  const rest = names.filter((name) => !name.startsWith('metrics_'));
  return [...rest, ...(metrics.length > 0 ? [`metrics_{${metrics.join(',')}}`] : [])].join(', ');
}

export async function listContents(
  flags: { root: string; json: boolean } & EvalFilters & ExperimentFilters,
): Promise<void> {
  await using workspace = await openWorkspace(flags);
  const contents = await workspace.contents();
  const evals = await Promise.all(
    (await workspace.choose(contents.evals, (evals) => selectEvals(evals, flags))).map(async (evaluation) => {
      const { suite, provider, stage, product, topic } = evaluation.metadata;
      return { id: evaluation.id, suite, provider, stage, product, topic, tables: await tablesOf(evaluation) };
    }),
  );
  const experiments = selectExperiments(contents.experiments, flags).map((draft) => ({
    name: draft.name,
    suites: suitesOf(draft),
    kind: draft.agent.kind,
    model: draft.agent.model ? modelName(draft.agent.model) : null,
    skills: draft.skills ?? [],
  }));

  emit({ evals, experiments });
  if (flags.json) return;
  say(
    table(
      ['Eval', 'Suite', 'Provider', 'Stage', 'Tables (otel_…)'],
      evals.map((row) => [row.id, row.suite, row.provider, row.stage, brief(row.tables)]),
    ),
  );
  say();
  say(
    table(
      ['Experiment', 'Suite', 'Agent', 'Skills'],
      experiments.map((row) => [
        row.name,
        row.suites.join(', '),
        row.model ?? (row.kind === 'baseline' ? 'scripted baseline' : row.kind),
        row.skills.join(', '),
      ]),
    ),
  );
}
