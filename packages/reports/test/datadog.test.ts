import { afterEach, beforeEach, expect, it } from 'vitest';
import { readRecord, saveRecord } from '#core';
import { resolveExporters } from '#reports';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { traceContext } from '../../gateway/src/mcp/trace-context.ts';
import { datadogReceiver, KEYS } from './datadog-receiver.ts';
import { judged, STARTED_AT, writeBatch } from './make-batch.ts';

let out: ReturnType<typeof tempDir>;
beforeEach(() => {
  out = tempDir();
});
afterEach(() => out[Symbol.dispose]());

const exportersFor = (datadog, options) => resolveExporters({ env: datadog.env, to: ['datadog'], ...options });
const kindOf = (span) => span.meta.span.kind;
const task = (id, prompt = 'Why?') => ({
  id,
  prompt,
  metadata: {
    suite: 'other',
    stage: 'investigate',
    provider: 'none',
    product: [],
    topic: [],
    requires: [],
    criteria: [{ name: 'c', text: 'Says why' }],
  },
});
const project = (...tasks) => ({
  project: { name: 'My, project', dataset: 'tasks', description: null, gatewayEnabled: false, tasks },
});

it('sends a cell as an experiment, with real timings, tokens and scores', async () => {
  using datadog = await datadogReceiver();
  const arms = [{ name: 'fat', axes: { scenario: 'Fat MCP' } }];
  const trial = ({ run }) => (run === 0 ? judged(0.9) : { status: 'error' });
  const batch = await writeBatch(out.path, { evals: ['ssi_overview'], arms, runs: 2, trial });
  const { links, failures } = await exportersFor(datadog, {
    env: { ...datadog.env, DD_SITE: 'us3.datadoghq.com' },
  }).send(batch);

  const [[id, experiment]] = datadog.experiments;
  expect(failures).toEqual([]);
  expect(links).toEqual([
    { label: 'fat-mcp|anthropic-test-model|ssi_overview', url: `https://us3.datadoghq.com/llm/experiments/${id}` },
  ]);
  expect(experiment).toMatchObject({ run_count: 2, status: 'failed', error: 'the provider was down' });
  const [root, llm, tool] = datadog.spans;
  expect(datadog.spans.map(kindOf)).toEqual(['experiment', 'llm', 'tool', 'experiment', 'llm', 'tool']);
  expect(root.meta.output).toMatchObject({ answer: 'The cart.', tool_calls: [{ name: 'mcp__sql__query' }] });
  expect(llm.metrics).toEqual({
    input_tokens: 1000,
    output_tokens: 200,
    total_tokens: 1200,
    cache_read_input_tokens: 400,
    cache_write_input_tokens: 50,
    estimated_cost_usd: 0.5,
  });
  expect(tool).toMatchObject({
    parent_id: root.span_id,
    start_ns: (Date.parse(STARTED_AT) + 1200) * 1e6,
    duration: 250e6,
  });
  expect(datadog.metrics).toMatchObject([
    { label: 'passed', boolean_value: true, span_id: root.span_id },
    { label: 'judged_score' },
    { label: 'rubric_score', score_value: 0.9, assessment: 'pass', metadata: { criteria_count: 1 } },
  ]);
});

it('gives MCP calls the ids that the exported spans later carry', async () => {
  using datadog = await datadogReceiver();
  const batch = await writeBatch(out.path, { evals: 1, arms: ['a'], manifest: project(task('eval-0')) });
  const [key] = batch.manifest.trials;
  const headersOf = await exportersFor(datadog).prepare(batch, expect.fail);
  expect([datadog.experiments.size, datadog.spans.length]).toEqual([1, 0]);
  const { trace, toolCalls } = readRecord(batch, key);
  const headers = traceContext({ ...trace, headers: headersOf(key) }, toolCalls[0].id);

  await exportersFor(datadog).send(batch);
  const tool = datadog.spans.find((span) => kindOf(span) === 'tool');
  const pairs = (header) =>
    Object.fromEntries(header.split(',').map((pair) => pair.split('=').map(decodeURIComponent)));
  expect(pairs(headers['x-datadog-tags'])).toMatchObject({
    '_dd.p.llmobs_parent_id': tool.span_id,
    '_dd.p.llmobs_trace_id': BigInt(`0x${tool.trace_id}`).toString(),
  });
  const baggage = Object.entries(pairs(headers.baggage));
  const asTags = baggage.map(([name, value]) => `${name.replace(/^_ml_obs\.(experiment_(?!id|name))?/, '')}:${value}`);
  expect(asTags).toHaveLength(8);
  expect(tool.tags).toEqual(expect.arrayContaining(asTags));
  expect(datadog.experiments.size).toBe(1);
});

it("keeps the dataset in step with a TOML file's tasks, and pushes only a change", async () => {
  using datadog = await datadogReceiver();
  const send = async (id, manifest) =>
    exportersFor(datadog).send(await writeBatch(out.path, { id, evals: ['a'], manifest }));
  await send('1', project(task('a'), task('b'), task('c')));
  await send('2', project(task('a'), task('b'), task('c')));
  const [dataset] = datadog.datasets.values();
  expect([datadog.datasets.size, dataset.version, dataset.records.size]).toEqual([1, 1, 3]);
  await send('3', project(task('a', 'How?'), task('c'), task('d')));
  expect([...dataset.records.values()].map(({ input }) => input.slug + input.prompt)).toEqual([
    'aHow?',
    'cWhy?',
    'dWhy?',
  ]);
});

it('sends nothing twice, and after a new grade only the marks', async () => {
  using datadog = await datadogReceiver();
  const batch = await writeBatch(out.path);
  await Promise.all([exportersFor(datadog).send(batch), exportersFor(datadog).send(batch)]);
  const requests = datadog.requests.length;
  expect(await exportersFor(datadog).send(batch)).toMatchObject({ sent: [{ trials: 0 }], links: { length: 4 } });
  expect([datadog.requests.length, datadog.spans.length, datadog.metrics.length]).toEqual([requests, 12, 8]);

  await saveRecord(batch, { ...readRecord(batch, batch.manifest.trials[0]), ...judged(0.5) });
  await exportersFor(datadog).send(batch);
  expect([datadog.spans.length, datadog.metrics.length]).toEqual([12, 11]);
});

it('loses nothing when it is refused before the trials and half way through, and rides out a brief outage', async () => {
  using datadog = await datadogReceiver();
  const batch = await writeBatch(out.path);
  const warnings = [];
  datadog.refuse = () => 403;
  const headersOf = await exportersFor(datadog).prepare(batch, (warning) => warnings.push(warning));
  expect(headersOf(batch.manifest.trials[0])).toEqual({});
  expect(warnings).toEqual([expect.stringContaining('got 403: refused [redacted]; check DD_API_KEY')]);

  datadog.refuse = ({ url }) => url.pathname.endsWith('/events') && datadog.metrics.length >= 2 && 403;
  expect((await exportersFor(datadog).send(batch)).failures).toEqual([expect.stringContaining('--to datadog')]);

  const outage = [503, 429];
  datadog.refuse = () => outage.shift();
  expect((await exportersFor(datadog).send(batch)).failures).toEqual([]);
  expect([datadog.experiments.size, datadog.spans.length, datadog.metrics.length]).toEqual([4, 12, 8]);
});

it('splits a long trial over several requests, here through a Datadog Agent', async () => {
  using datadog = await datadogReceiver({ agent: true });
  const call = {
    name: 'Bash',
    server: null,
    input: {},
    output: 'x'.repeat(20_000),
    isError: false,
    queries: [],
    startedAt: Date.parse(STARTED_AT),
    durationMs: 1,
  };
  const toolCalls = Array.from({ length: 400 }, (_, i) => ({ ...call, id: (i + 1).toString(16).padStart(16, '0') }));
  const batch = await writeBatch(out.path, { evals: 1, arms: ['a'], trial: () => ({ toolCalls }) });
  await exportersFor(datadog, { env: { ...KEYS, DD_TRACE_AGENT_URL: datadog.origin }, agentless: false }).send(batch);
  expect(datadog.spans).toHaveLength(402);
});

it('is the default only for a TOML run with both keys', () => {
  expect(resolveExporters({ env: KEYS, toml: true }).names).toEqual(['datadog']);
  expect(resolveExporters({ env: KEYS, toml: true, to: ['none'] }).names).toEqual([]);
  expect(resolveExporters({ env: KEYS }).names).toEqual([]);
  expect(resolveExporters({ env: { DD_API_KEY: 'k' }, toml: true })).toMatchObject({
    names: [],
    notices: [expect.stringContaining('without DD_APP_KEY')],
  });
  expect(() => resolveExporters({ env: {}, to: ['datadog'] })).toThrow('needs DD_API_KEY and DD_APP_KEY');
  expect(() => resolveExporters({ env: { ...KEYS, DD_SITE: 'https://x/' }, to: ['datadog'] })).toThrow('DD_SITE');
  expect(() => resolveExporters({ env: { DRILLBENCH_EXPORT_TO: 'otpl' } })).toThrow('did you mean otlp');
});
