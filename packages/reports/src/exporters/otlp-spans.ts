import {
  type Attributes,
  type AttributeValue,
  type Context,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { AlwaysOnSampler, type ReadableSpan, TracerProvider } from '@opentelemetry/sdk-trace';
import type { BatchExperiment, TrialRecord, Usage } from '#core';
import { noteOf } from '../summary/failures.ts';
import { agentWindow, spanText, splitModel, withoutUnknown } from './exporter.ts';

const CONVENTIONS = 'https://opentelemetry.io/schemas/1.41.1';

interface Planned {
  id: string;
  name: string;
  kind: SpanKind;
  startedAt: number;
  durationMs: number;
  attributes: Record<string, AttributeValue | null | undefined>;
  error?: { type: string; message?: string };
  evaluations?: Attributes[];
}

const usageOf = (usage: Usage) => ({
  'gen_ai.usage.input_tokens': usage.inputTokens,
  'gen_ai.usage.output_tokens': usage.outputTokens,
  'gen_ai.usage.cache_read.input_tokens': usage.cachedInputTokens,
  'gen_ai.usage.cache_creation.input_tokens': usage.cacheWriteTokens,
  'drillbench.cost_usd': usage.costUsd,
});

function evaluationsOf({ status, score, grade, checks }: TrialRecord): Attributes[] {
  if (status !== 'passed' && status !== 'failed') return [];
  const result = (name: string, value: number | null, passed?: boolean, explanation?: string): Attributes =>
    withoutUnknown<AttributeValue>({
      'gen_ai.evaluation.name': name,
      'gen_ai.evaluation.score.value': value,
      'gen_ai.evaluation.score.label': passed === undefined ? null : ['fail', 'pass'][Number(passed)],
      'gen_ai.evaluation.explanation': explanation && spanText(explanation),
    });
  return [
    result(grade?.judge ? 'judged_score' : 'score', score, status === 'passed'),
    ...checks
      .filter((check) => check.notRun === undefined)
      .map((check) => result(check.name, Number(check.passed), check.passed, noteOf(check) ?? undefined)),
    ...(grade?.judge?.criteria ?? []).map(({ name, score, reason }) => result(name, score, undefined, reason)),
  ];
}

function rootOf(record: TrialRecord, arm: BatchExperiment, batchId: string, content: boolean): Planned {
  const model = record.model === null ? undefined : splitModel(record.model);
  const said = (role: string, text: string, more = {}): string | null =>
    content ? JSON.stringify([{ role, parts: [{ type: 'text', content: spanText(text) }], ...more }]) : null;
  return {
    id: record.trace.spanId,
    name: `invoke_agent ${arm.name}`,
    kind: SpanKind.INTERNAL,
    ...agentWindow(record),
    attributes: {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.provider.name': model?.provider ?? 'drillbench',
      'gen_ai.agent.name': arm.name,
      'gen_ai.agent.version': record.cliVersion,
      'gen_ai.request.model': model?.id,
      ...usageOf(record.usage),
      'gen_ai.input.messages': said('user', record.prompt),
      'gen_ai.output.messages': said('assistant', record.answer, { finish_reason: record.stopReason ?? 'error' }),
      'drillbench.batch': batchId,
      'drillbench.eval': record.eval,
      'drillbench.experiment': arm.name,
      'drillbench.baseline': arm.kind === 'baseline',
      'drillbench.run': record.run,
      'drillbench.seed': record.seed,
      'drillbench.status': record.status,
    },
    error: record.status === 'error' ? { type: 'trial_error', message: record.reason ?? undefined } : undefined,
    evaluations: evaluationsOf(record),
  };
}

function childrenOf({ modelCalls, toolCalls, httpCalls }: TrialRecord, content: boolean): Planned[] {
  const timed = ({ id, startedAt, durationMs }: Pick<Planned, 'id' | 'startedAt' | 'durationMs'>) => ({
    id,
    startedAt,
    durationMs,
  });
  const chats = modelCalls.map((call): Planned => {
    const { provider, id } = splitModel(call.model);
    return {
      ...timed(call),
      name: `chat ${id}`,
      kind: SpanKind.CLIENT,
      attributes: {
        'gen_ai.operation.name': 'chat',
        'gen_ai.provider.name': provider,
        'gen_ai.request.model': id,
        'gen_ai.response.finish_reasons': call.finishReason ? [call.finishReason] : null,
        'gen_ai.usage.reasoning.output_tokens': call.usage.reasoningTokens,
        ...usageOf(call.usage),
      },
      error: call.error || call.status >= 400 ? { type: String(call.status), message: call.error } : undefined,
    };
  });
  const tools = toolCalls.map(
    (call): Planned => ({
      ...timed(call),
      name: `execute_tool ${call.name}`,
      kind: SpanKind.INTERNAL,
      attributes: {
        'gen_ai.operation.name': 'execute_tool',
        'gen_ai.tool.name': call.name,
        'gen_ai.tool.call.id': call.id,
        'gen_ai.tool.call.arguments': content ? spanText(call.input) : null,
        'gen_ai.tool.call.result': content ? spanText(call.output) : null,
        'mcp.method.name': call.server === null ? null : 'tools/call',
      },
      error: call.isError ? { type: 'tool_error' } : undefined,
    }),
  );
  const requests = httpCalls.map(
    (call): Planned => ({
      ...timed(call),
      name: call.method,
      kind: SpanKind.CLIENT,
      attributes: {
        'http.request.method': call.method,
        'http.response.status_code': call.status,
        'drillbench.url': spanText(content ? call.url : call.url.replace(/\?.*/s, '')),
      },
      error: call.status >= 400 ? { type: String(call.status) } : undefined,
    }),
  );
  return [...chats, ...tools, ...requests];
}

/** Replays records through the SDK, whose ids are the ones that the trial's MCP calls carried. */
export function createSpanReplay(options: { service: string; content: boolean; batchId: string }) {
  const next = { traceId: '', spanId: '' };
  const ended: ReadableSpan[] = [];
  const done = async (): Promise<void> => {};
  const tracer = new TracerProvider({
    resource: resourceFromAttributes({ 'service.name': options.service }),
    sampler: new AlwaysOnSampler(),
    spanLimits: { eventCountLimit: Number.POSITIVE_INFINITY },
    idGenerator: { generateTraceId: () => next.traceId, generateSpanId: () => next.spanId },
    spanProcessors: [{ onStart() {}, onEnd: (span) => void ended.push(span), forceFlush: done, shutdown: done }],
  }).getTracer('drillbench', undefined, { schemaUrl: CONVENTIONS });

  const replay = (
    { id, name, kind, startedAt, durationMs, attributes, error, evaluations = [] }: Planned,
    parent: Context,
  ): Context => {
    next.spanId = id;
    const known = withoutUnknown({ ...attributes, 'error.type': error?.type });
    const span = tracer.startSpan(name, { kind, attributes: known, startTime: startedAt }, parent);
    for (const result of evaluations) span.addEvent('gen_ai.evaluation.result', result, startedAt + durationMs);
    if (error) span.setStatus({ code: SpanStatusCode.ERROR, message: error.message });
    span.end(startedAt + durationMs);
    return trace.setSpan(parent, span);
  };

  return (record: TrialRecord, arm: BatchExperiment): ReadableSpan[] => {
    next.traceId = record.trace.traceId;
    const root = replay(rootOf(record, arm, options.batchId, options.content), ROOT_CONTEXT);
    for (const child of childrenOf(record, options.content)) replay(child, root);
    return ended.splice(0);
  };
}
