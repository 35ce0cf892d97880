import type { TrialRecord, TrialSummary, Usage } from '#core';
import { clip } from '../../render/document.ts';
import { agentWindow, spanText, splitModel, withoutUnknown } from '../exporter.ts';
import type { DatadogSettings } from '../settings.ts';
import { recordOf } from './dataset.ts';
import { type Created, runIdentity, tagList } from './experiments.ts';

/** The root span lists this many tool calls, briefly. Each call also has a span of its own. */
const MOST_LISTED_CALLS = 200;
const LISTED_LENGTH = 1000;
const RUBRIC_PASS = 0.8;

export const decimalId = (hex: string): string => BigInt(`0x${hex}`).toString();

function metricsOf({ inputTokens, outputTokens, ...usage }: Usage): Record<string, number> {
  return withoutUnknown({
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
    cache_read_input_tokens: usage.cachedInputTokens,
    cache_write_input_tokens: usage.cacheWriteTokens,
    reasoning_output_tokens: usage.reasoningTokens,
    estimated_cost_usd: usage.costUsd,
  });
}

/** The trial's root span, and under it one for each model call and tool call, with the times that were measured. */
export function spansOf(record: TrialRecord, experiment: Created, settings: DatadogSettings): object[] {
  const { dataset, task, scenario } = experiment;
  const { id, name, ...identity } = runIdentity(experiment, record);
  const tags = tagList({
    ...experiment.tags,
    ...identity,
    experiment_id: id,
    experiment_name: name,
    harness: scenario,
    dataset_record_id: dataset.records[task.id],
    ml_app: settings.mlApp ?? dataset.projectName,
    service: settings.service ?? dataset.projectName,
    env: settings.env,
  });
  const span = (
    call: { id: string; startedAt: number; durationMs: number },
    kind: string,
    meta: object,
    error?: string | null,
  ) => ({
    trace_id: record.trace.traceId,
    span_id: decimalId(call.id),
    parent_id: kind === 'experiment' ? 'undefined' : decimalId(record.trace.spanId),
    start_ns: Math.round(call.startedAt * 1e6),
    duration: Math.round(call.durationMs * 1e6),
    status: error ? 'error' : 'ok',
    meta: { span: { kind }, ...meta, ...(error ? { error: { type: `${kind}_error`, message: spanText(error) } } : {}) },
    tags: [...tags, `error:${Number(Boolean(error))}`],
  });

  const output = {
    answer: spanText(record.answer),
    usage: metricsOf(record.usage),
    harness: scenario,
    tool_calls: record.toolCalls.slice(0, MOST_LISTED_CALLS).map((call) => {
      const text = clip(call.output, LISTED_LENGTH);
      const input = JSON.stringify(call.input);
      return {
        name: call.name,
        arguments: input.length > LISTED_LENGTH ? { clipped: clip(input, LISTED_LENGTH) } : call.input,
        result: call.isError ? null : text,
        error: call.isError ? text : null,
        metadata: { server: call.server, duration_ms: call.durationMs },
      };
    }),
  };
  const rootCall = { id: record.trace.spanId, ...agentWindow(record) };
  const rootError = record.status === 'error' ? (record.reason ?? 'error') : null;
  return [
    {
      ...span(rootCall, 'experiment', { ...recordOf({ ...task, prompt: record.prompt }), output }, rootError),
      name: 'dd_ai_devx_eval_task',
      metrics: metricsOf(record.usage),
    },
    ...record.modelCalls.map((call) => {
      const { provider, id } = splitModel(call.model);
      const meta = { model_name: id, model_provider: provider, input: {}, output: {} };
      const error = call.error ?? (call.status >= 400 ? `HTTP ${call.status}` : null);
      return { ...span(call, 'llm', meta, error), name: `chat ${id}`, metrics: metricsOf(call.usage) };
    }),
    ...record.toolCalls.map((call) => {
      const meta = { input: { value: spanText(call.input) }, output: { value: spanText(call.output) } };
      return {
        ...span(call, 'tool', meta, call.isError ? call.output || 'failed' : null),
        name: call.name,
        metrics: {},
      };
    }),
  ];
}

/** The trial's marks, without the ids and time that place them. An error or a skip has none. */
export function marksOf({ status, score, grade, checks }: TrialSummary): object[] {
  if (status !== 'passed' && status !== 'failed') return [];
  const assessment = (passed: boolean): string => (passed ? 'pass' : 'fail');
  const passed = status === 'passed';
  const judge = grade?.judge;
  const marks: object[] = [
    {
      label: 'passed',
      metric_type: 'boolean',
      boolean_value: passed,
      assessment: assessment(passed),
      reasoning: spanText(checks),
    },
  ];
  if (score !== null) marks.push({ label: judge ? 'judged_score' : 'score', metric_type: 'score', score_value: score });
  if (judge && judge.score !== null) {
    marks.push({
      label: 'rubric_score',
      metric_type: 'score',
      score_value: judge.score,
      assessment: assessment(judge.score >= RUBRIC_PASS - 1e-9),
      reasoning: JSON.stringify(judge.criteria),
      tags: tagList({ judge_model: judge.model }),
      metadata: { judge_model: judge.model, criteria_count: judge.criteria.length, criteria_results: judge.criteria },
    });
  }
  return marks;
}
