import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { listen } from './receiver.ts';

export const KEYS = { DD_API_KEY: 'test-dd-api-key', DD_APP_KEY: 'test-dd-app-key' };

const { strictObject: only, string, number, array } = z;
const anything = z.record(string(), z.unknown());
const tags = array(string().regex(/^[\w.]+:.+/));
const decimal = string().regex(/^\d{1,20}$/);
const traceId = string().regex(/^[0-9a-f]{32}$/);
const record = only({ id: string(), input: anything, expected_output: anything, metadata: anything });
const span = only({
  trace_id: traceId,
  span_id: decimal,
  parent_id: decimal.or(z.literal('undefined')),
  name: string().min(1),
  tags,
  start_ns: number().min(1e18),
  duration: z.int().min(0),
  status: z.enum(['ok', 'error']),
  metrics: z.record(string(), number()),
  meta: z.looseObject({ span: only({ kind: z.enum(['experiment', 'llm', 'tool']) }) }),
});
const envelope = only({
  '_dd.stage': z.literal('raw'),
  '_dd.tracer_version': string(),
  '_dd.scope': z.literal('experiments'),
  event_type: z.literal('span'),
  spans: array(span),
});
const mark = {
  metric_source: z.literal('custom'),
  label: string().regex(/^[\w-]+$/),
  span_id: decimal,
  trace_id: traceId,
  timestamp_ms: z.int(),
  experiment_id: string(),
  tags,
  metadata: anything.optional(),
  assessment: z.enum(['pass', 'fail']).optional(),
  reasoning: string().optional(),
};
const metric = z.union([
  only({ ...mark, metric_type: z.literal('score'), score_value: number() }),
  only({ ...mark, metric_type: z.literal('boolean'), boolean_value: z.boolean() }),
]);

/** Stands in for Datadog, or for a Datadog Agent. It refuses unknown fields, unknown ids and repeats. */
export async function datadogReceiver({ agent = false } = {}) {
  const held = { projects: new Map(), datasets: new Map(), experiments: new Map(), spans: [], metrics: [] };
  const found = (map, id) => map.get(id) ?? assert.fail(`no such id: ${id}`);
  const create = (map, value, id = randomUUID()) => map.set(id, value) && { data: { id } };
  const routes = {
    'POST /projects': (body) => {
      const { name } = body('projects', { name: string() });
      return create(held.projects, name, [...held.projects].find(([, known]) => known === name)?.[0]);
    },
    'GET /ID/datasets': (_, [project], query) => ({
      data: [...held.datasets]
        .filter(([, dataset]) => dataset.project === project && dataset.name === query.get('filter[name]'))
        .map(([id, { name, version }]) => ({ id, attributes: { name, current_version: version } })),
    }),
    'POST /ID/datasets': (body, [project]) =>
      found(held.projects, project) &&
      create(held.datasets, {
        ...body('datasets', { name: string(), description: string() }),
        project,
        version: 0,
        records: new Map(),
      }),
    'GET /ID/datasets/ID/records': (_, [, id], query) => {
      const all = [...found(held.datasets, id).records].map(([id, attributes]) => ({ id, attributes }));
      const from = Number(query.get('page[cursor]'));
      return { data: all.slice(from, from + 2), meta: { after: from + 2 < all.length ? String(from + 2) : '' } };
    },
    'POST /ID/datasets/ID/batch_update': (body, [, id]) => {
      const dataset = found(held.datasets, id);
      const changes = body('datasets', {
        insert_records: array(record),
        update_records: array(record),
        delete_records: array(string()),
        deduplicate: z.boolean(),
        create_new_version: z.literal(true),
      });
      for (const { id } of changes.update_records) found(dataset.records, id);
      for (const { id, ...rest } of [...changes.insert_records, ...changes.update_records])
        dataset.records.set(id, rest);
      for (const id of changes.delete_records) assert(dataset.records.delete(id));
      return { data: [{ attributes: { version: ++dataset.version } }] };
    },
    'POST /experiments': (body) => {
      const experiment = body('experiments', {
        name: string().max(180),
        description: string(),
        project_id: string(),
        dataset_id: string(),
        dataset_version: z.int(),
        config: anything,
        metadata: only({ tags }),
        ensure_unique: z.literal(true),
        run_count: z.int().min(1),
      });
      assert.equal(found(held.datasets, experiment.dataset_id).version, experiment.dataset_version);
      return found(held.projects, experiment.project_id) && create(held.experiments, experiment);
    },
    'POST /experiments/ID/events': (body, [id]) => {
      for (const one of body('experiments', { scope: z.literal('experiments'), metrics: array(metric).min(1), tags })
        .metrics) {
        assert(held.spans.some((known) => known.span_id === one.span_id && known.tags.includes(`experiment_id:${id}`)));
        held.metrics.push(one);
      }
    },
    'PATCH /experiments/ID': (body, [id]) => {
      const status = z.enum(['running', 'completed', 'failed', 'interrupted']);
      Object.assign(found(held.experiments, id), body('experiments', { status, error: string().optional() }));
    },
  };

  const receiver = await listen(({ method, url, headers, body }) => {
    const [, proxy, path] = /^(\/evp_proxy\/v2)?(.*)/.exec(url.pathname);
    const intake = path === '/api/v2/llmobs';
    assert.equal(Boolean(proxy), agent);
    assert.equal(headers['x-datadog-evp-subdomain'], agent ? (intake ? 'llmobs-intake' : 'api') : undefined);
    assert.deepEqual(
      [headers['dd-api-key'], headers['dd-application-key']],
      [KEYS.DD_API_KEY, intake ? undefined : KEYS.DD_APP_KEY],
    );
    assert(body.length < 5 * 2 ** 20);
    if (intake) {
      for (const one of array(envelope)
        .parse(JSON.parse(body))
        .flatMap(({ spans }) => spans)) {
        assert(!held.spans.some((known) => known.span_id === one.span_id), 'a span was sent twice');
        held.spans.push(one);
      }
      return undefined;
    }
    const uuid = /[0-9a-f-]{36}/g;
    const attributesOf = (type, shape) =>
      only({ data: only({ type: z.literal(type), id: string().optional(), attributes: only(shape) }) }).parse(
        JSON.parse(body),
      ).data.attributes;
    return routes[`${method} ${path.replace('/api/v2/llm-obs/v1', '').replace(uuid, 'ID')}`](
      attributesOf,
      path.match(uuid),
      url.searchParams,
    );
  });
  return Object.assign(receiver, held, { env: { ...KEYS, DD_LLMOBS_OVERRIDE_ORIGIN: receiver.origin } });
}
