import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { readRecord } from '#core';
import { resolveExporters } from '#reports';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { STARTED_AT, writeBatch } from './make-batch.ts';
import { listen } from './receiver.ts';

const REQUIRED = {
  invoke_agent: 'gen_ai.provider.name',
  chat: 'gen_ai.provider.name',
  execute_tool: 'gen_ai.tool.name',
};
const plain = (attributes) => Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** Refuses a span that lacks what the GenAI conventions require, or that it already has. */
async function collector(more = {}) {
  const spans = [];
  const receiver = await listen(({ method, url, headers, body }) => {
    assert.deepEqual(
      [method, url.pathname, headers['content-type'], headers['x-api-key']],
      ['POST', '/v1/traces', 'application/json', 'a collector key'],
    );
    for (const sent of JSON.parse(body)
      .resourceSpans.flatMap(({ scopeSpans }) => scopeSpans)
      .flatMap((scope) => scope.spans)) {
      const span = { ...sent, attributes: plain(sent.attributes) };
      const operation = span.attributes['gen_ai.operation.name'];
      assert.match(`${span.traceId} ${span.spanId}`, /^[0-9a-f]{32} [0-9a-f]{16}$/);
      assert(span.name.startsWith(`${operation} `) && span.attributes[REQUIRED[operation]]);
      assert(!spans.some(({ spanId }) => spanId === span.spanId), 'a span was sent twice');
      spans.push(span);
    }
    return {};
  });
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: receiver.origin,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_EXPORTER_OTLP_HEADERS: 'x-api-key=a%20collector%20key',
    ...more,
  };
  return Object.assign(receiver, { spans, send: (batch) => resolveExporters({ env, to: ['otlp'] }).send(batch) });
}

describe('OTLP', () => {
  it('cuts a text at 16,000 characters', async () => {
    using out = tempDir();
    using otlp = await collector({ OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' });
    await otlp.send(await writeBatch(out.path, { evals: 1, arms: ['a'], trial: () => ({ answer: 'x'.repeat(1e6) }) }));
    expect(/x{100,}/.exec(JSON.stringify(otlp.spans))[0].length).toBeCloseTo(16_000, -3);
  });

  it("sends a trial with the record's own ids and times, and no content unless asked", async () => {
    using out = tempDir();
    using otlp = await collector();
    const batch = await writeBatch(out.path, { evals: 1, arms: ['a'] });
    await otlp.send(batch);
    const { trace, toolCalls } = readRecord(batch, batch.manifest.trials[0]);
    const [root, chat, tool] = otlp.spans;
    const nanos = (ms) => `${Date.parse(STARTED_AT) + ms}000000`;
    expect(root).toMatchObject({ ...trace, name: 'invoke_agent a', kind: 1 });
    expect(plain(root.events[0].attributes)).toMatchObject({
      'gen_ai.evaluation.name': 'score',
      'gen_ai.evaluation.score.label': 'pass',
    });
    expect(chat).toMatchObject({ name: 'chat test-model', kind: 3, attributes: { 'gen_ai.usage.input_tokens': 1000 } });
    expect(tool).toMatchObject({
      spanId: toolCalls[0].id,
      parentSpanId: trace.spanId,
      startTimeUnixNano: nanos(1200),
      endTimeUnixNano: nanos(1450),
    });
    expect(JSON.stringify(otlp.spans)).not.toMatch(/SELECT|The cart/);

    using open = await collector({ OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' });
    await open.send(batch);
    expect(open.spans[2].attributes['gen_ai.tool.call.arguments']).toBe('{"sql":"SELECT 1"}');
  });

  it('sends just the rest after a refusal in the middle of a trial', async () => {
    using out = tempDir();
    using otlp = await collector();
    const batch = await writeBatch(out.path, { runs: 45 });
    otlp.refuse = () => otlp.spans.length > 0 && 401;
    expect([(await otlp.send(batch)).failures.length, otlp.spans.length]).toEqual([1, 500]);
    otlp.refuse = () => undefined;
    await otlp.send(batch);
    expect(await otlp.send(batch)).toMatchObject({ sent: [{ trials: 0 }], failures: [] });
    expect(otlp.spans).toHaveLength(540);
  }, 60_000);

  it('speaks protobuf by default', async () => {
    using out = tempDir();
    using otlp = await listen(() => undefined);
    const batch = await writeBatch(out.path, { evals: 1, arms: ['a'] });
    await resolveExporters({ env: { OTEL_EXPORTER_OTLP_ENDPOINT: otlp.origin }, to: ['otlp'] }).send(batch);
    expect(otlp.requests[0].headers['content-type']).toBe('application/x-protobuf');
    expect(otlp.requests[0].body.toString('hex')).toContain(
      `0a10${readRecord(batch, batch.manifest.trials[0]).trace.traceId}`,
    );
  });
});

const { strictObject: only, string, array } = z;
const extra = z.record(string(), z.unknown()).optional();
const step = { step_id: z.int(), message: string(), timestamp: z.iso.datetime().optional(), extra };
const agentStep = only({
  ...step,
  source: z.literal('agent'),
  reasoning_content: string().optional(),
  llm_call_count: z.literal(0).optional(),
  tool_calls: array(only({ tool_call_id: string(), function_name: string(), arguments: extra.unwrap() })).optional(),
  observation: only({
    results: array(only({ source_call_id: string(), content: string().optional(), extra })),
  }).optional(),
})
  .refine((one) =>
    (one.observation?.results ?? []).every((result) =>
      one.tool_calls.some((call) => call.tool_call_id === result.source_call_id),
    ),
  )
  .refine((one) => one.llm_call_count !== 0 || one.reasoning_content === undefined);
const trajectorySchema = only({
  schema_version: z.literal('ATIF-v1.8'),
  session_id: string(),
  trajectory_id: string(),
  notes: string().optional(),
  extra,
  agent: only({ name: string(), version: string(), model_name: string().optional() }),
  steps: array(agentStep.or(only({ ...step, source: z.enum(['system', 'user']) }))).refine((steps) =>
    steps.every((one, i) => one.step_id === i + 1),
  ),
  final_metrics: z.partialRecord(
    z.enum(['prompt_tokens', 'completion_tokens', 'cached_tokens', 'cost_usd', 'steps'].map((name) => `total_${name}`)),
    z.number(),
  ),
});

it('writes one ATIF trajectory for each trial that ran', async () => {
  using out = tempDir();
  const arms = ['a', { name: 'reference', kind: 'baseline' }];
  const batch = await writeBatch(out.path, { arms, trial: (key) => key.eval === 'eval-0' || { status: 'skipped' } });
  expect((await resolveExporters({ env: {}, to: ['atif'] }).send(batch)).sent).toEqual([{ to: 'atif', trials: 2 }]);
  const read = (arm) =>
    trajectorySchema.parse(JSON.parse(readFileSync(join(batch.dir, `_atif/eval-0/${arm}/0.json`), 'utf8')));
  expect(read('a')).toMatchObject({
    steps: [
      { source: 'system' },
      { source: 'user', message: 'What broke in eval-0?' },
      {
        reasoning_content: 'Look first.',
        tool_calls: [{ arguments: { sql: 'SELECT 1' } }],
        observation: { results: [{ content: '[{"1":1}]' }] },
      },
      { source: 'agent', message: 'The cart.' },
    ],
    final_metrics: { total_prompt_tokens: 1000, total_cost_usd: 0.5, total_steps: 4 },
  });
  expect(read('reference').steps[2].llm_call_count).toBe(0);
});
