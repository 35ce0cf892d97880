import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { BatchEval, BatchManifest } from '#core';
import { groupBy } from '../../summary/results.ts';
import type { Datadog } from './client.ts';

const DEFAULT_NAME = 'drillbench';

export const createdSchema = z.object({ data: z.object({ id: z.string() }) });
const datasetsSchema = z.object({
  data: z.array(z.object({ id: z.string(), attributes: z.object({ name: z.string(), current_version: z.number() }) })),
});
const storedSchema = z.object({
  id: z.string(),
  attributes: z.object({
    input: z.unknown(),
    expected_output: z.unknown().optional(),
    metadata: z.unknown().optional(),
  }),
});
type Stored = z.infer<typeof storedSchema>;
const pageSchema = z.object({
  data: z.array(storedSchema).nullish(),
  meta: z.object({ after: z.string().nullish() }).nullish(),
});

export const datasetSchema = z.object({
  projectId: z.string(),
  projectName: z.string(),
  id: z.string(),
  name: z.string(),
  version: z.number(),
  /** Record ids by eval. */
  records: z.record(z.string(), z.string()),
});
export type Dataset = z.infer<typeof datasetSchema>;

export function recordOf({ id, prompt, metadata }: Omit<BatchEval, 'hashes'>) {
  const description = metadata.description ?? '';
  const threshold = metadata.latencyThresholdMs;
  return {
    input: { slug: id, description, prompt },
    expected_output: { criteria: metadata.criteria.map(({ text }) => text) },
    metadata: {
      scenario_slug: id,
      id,
      description,
      ...(threshold === undefined ? {} : { latency_threshold_ms: threshold }),
    },
  };
}

const slugOf = ({ attributes }: Stored): string => String(Object(attributes.input).slug);

async function listRecords(datadog: Datadog, path: string): Promise<Stored[]> {
  const records: Stored[] = [];
  let cursor: string | null | undefined;
  do {
    const query = cursor ? `?${new URLSearchParams({ 'page[cursor]': cursor })}` : '';
    const { data, meta } = await datadog.read(pageSchema, 'GET', `${path}/records${query}`);
    records.push(...(data ?? []));
    cursor = data?.length ? meta?.after : undefined;
  } while (cursor);
  return records;
}

/** Only a TOML file lists all its tasks, whatever the filters. Any other batch cannot say that a record is stale. */
function changesTo(stored: Stored[], { project, evals }: BatchManifest) {
  const bySlug = groupBy(stored, (record) => [slugOf(record)]);
  const wanted = (project?.tasks ?? evals).map((task) => ({ record: recordOf(task), held: bySlug.get(task.id)?.[0] }));
  const inUse = new Set(wanted.map(({ held }) => held));
  return {
    insert_records: wanted.flatMap(({ record, held }) => (held ? [] : { id: randomUUID(), ...record })),
    update_records: wanted.flatMap(({ record, held }) =>
      !held || isDeepStrictEqual(held.attributes, record) ? [] : { id: held.id, ...record },
    ),
    delete_records: project ? stored.filter((record) => !inUse.has(record)).map(({ id }) => id) : [],
  };
}

/** Finds or creates the project and its dataset, and pushes a new version only if a record differs. */
export async function syncDataset(datadog: Datadog, manifest: BatchManifest): Promise<Dataset> {
  const { name: projectName = DEFAULT_NAME, dataset: name = DEFAULT_NAME, description } = manifest.project ?? {};
  const project = await datadog.read(createdSchema, 'POST', '/projects', {
    type: 'projects',
    attributes: { name: projectName },
  });
  const datasets = `/${project.data.id}/datasets`;
  const find = async () => {
    const { data } = await datadog.read(
      datasetsSchema,
      'GET',
      `${datasets}?${new URLSearchParams({ 'filter[name]': name })}`,
    );
    return data.find(({ attributes }) => attributes.name === name);
  };
  const create = async (): Promise<string> => {
    const attributes = { name, description: description ?? 'The evals that Drillbench has run.' };
    return (await datadog.read(createdSchema, 'POST', datasets, { type: 'datasets', attributes })).data.id;
  };
  const id = (await find())?.id ?? (await create());
  const path = `${datasets}/${id}`;

  let stored = await listRecords(datadog, path);
  const changes = changesTo(stored, manifest);
  if (Object.values(changes).some(({ length }) => length > 0)) {
    const attributes = { ...changes, deduplicate: true, create_new_version: true };
    await datadog.write('POST', `${path}/batch_update`, { type: 'datasets', id, attributes });
    stored = await listRecords(datadog, path);
  }
  const version = (await find())?.attributes.current_version ?? 0;
  const records = Object.fromEntries(stored.map((record) => [slugOf(record), record.id]));
  return { projectId: project.data.id, projectName, id, name, version, records };
}
