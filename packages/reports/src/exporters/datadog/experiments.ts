import { type Batch, type BatchEval, type BatchExperiment, fingerprint, type TrialKey } from '#core';
import { cellKey, groupBy } from '../../summary/results.ts';
import { armOf, withoutUnknown } from '../exporter.ts';
import type { Ledger } from '../ledger.ts';
import type { Datadog } from './client.ts';
import { createdSchema, type Dataset, datasetSchema, syncDataset } from './dataset.ts';

/** One cell of the batch, which Datadog calls an experiment. */
export interface Planned {
  key: string;
  name: string;
  scenario: string;
  task: BatchEval;
  arm: BatchExperiment;
  runs: number;
  tags: Record<string, string>;
}

export interface Created extends Planned {
  id: string;
  dataset: Dataset;
}

/** As airedale names things, so that a project's history carries on under the same names. */
function slug(text: string): string {
  const plain = text.toLowerCase().replace(/[^a-z0-9_.-]+/g, '-');
  return plain.replace(/^[-._]+|[-._]+$/g, '').slice(0, 120) || 'scenario';
}

export const tagList = (tags: Record<string, string | number | null | undefined>): string[] =>
  Object.entries(withoutUnknown(tags)).map(([key, value]) => `${key}:${value}`);

export function planExperiments(batch: Batch): Planned[] {
  const cells = groupBy(batch.manifest.trials, (trial) => [cellKey(trial)]);
  return batch.manifest.evals.flatMap((task) =>
    batch.manifest.experiments.flatMap(({ name }) => {
      const key = cellKey({ eval: task.id, experiment: name });
      const runs = cells.get(key)?.length;
      if (!runs) return [];
      const arm = armOf(batch, name);
      const scenario = (arm.twinOf === null && arm.axes.scenario) || arm.name;
      const model = arm.model ?? arm.kind;
      const tags = withoutUnknown({
        scenario,
        prompt_version: scenario,
        model_name: model,
        task_slug: task.id,
        judge_model: batch.manifest.judgeModel,
        drillbench_batch: batch.manifest.id,
        baseline: String(arm.kind === 'baseline'),
      });
      return {
        key,
        name: [scenario, model, task.id].map(slug).join('|').slice(0, 180),
        scenario,
        task,
        arm,
        runs,
        tags,
      };
    }),
  );
}

/** Synced once for a batch, so that all its experiments name the same version. */
export async function datasetFor(datadog: Datadog, batch: Batch, ledger: Ledger): Promise<Dataset> {
  const stored = ledger.get('dataset');
  if (stored) return datasetSchema.parse(JSON.parse(stored));
  const dataset = await syncDataset(datadog, batch.manifest);
  ledger.set('dataset', JSON.stringify(dataset));
  return dataset;
}

export async function createExperiment(
  { datadog, batch, ledger, dataset }: { datadog: Datadog; batch: Batch; ledger: Ledger; dataset: Dataset },
  planned: Planned,
): Promise<Created> {
  const stored = ledger.get(`experiment ${planned.key}`);
  if (stored) return { ...planned, id: stored, dataset };
  const { name, scenario, task, arm, runs, tags } = planned;
  const attributes = {
    name,
    description: task.metadata.description ?? '',
    project_id: dataset.projectId,
    dataset_id: dataset.id,
    dataset_version: dataset.version,
    config: {
      model_name: tags.model_name,
      scenario,
      prompt_version: scenario,
      task: task.id,
      judge_model: batch.manifest.judgeModel,
      gateway_enabled: batch.manifest.project?.gatewayEnabled ?? false,
      // Names only: a server's arguments, URL and environment may all hold credentials.
      mcp_servers: arm.mcpServers ?? [],
      skills: arm.skills,
    },
    metadata: {
      tags: tagList({
        ...tags,
        project_name: dataset.projectName,
        project_id: dataset.projectId,
        dataset_name: dataset.name,
        experiment_name: name,
      }),
    },
    ensure_unique: true,
    run_count: runs,
  };
  const { data } = await datadog.read(createdSchema, 'POST', '/experiments', { type: 'experiments', attributes });
  ledger.set(`experiment ${planned.key}`, data.id);
  return { ...planned, id: data.id, dataset };
}

/** What ties a span, ours or an MCP server's, to one run of an experiment. */
export function runIdentity({ id, name, dataset }: Created, { run }: Pick<TrialKey, 'run'>) {
  const hex = fingerprint([id, run]) + fingerprint([run, id]);
  return {
    id,
    name,
    run_id: hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
    run_iteration: String(run + 1),
    project_id: dataset.projectId,
    project_name: dataset.projectName,
    dataset_id: dataset.id,
    dataset_name: dataset.name,
  };
}
