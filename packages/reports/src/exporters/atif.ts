import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type Batch,
  type BatchExperiment,
  shownPath,
  summariesToShow,
  type TranscriptPart,
  type TrialRecord,
  trialId,
} from '#core';
import { readCleanRecord } from '../secret-guard.ts';
import { armOf, type Sent, withoutUnknown } from './exporter.ts';

interface Step {
  source: 'system' | 'user' | 'agent';
  message: string;
  timestamp?: string;
  reasoning_content?: string;
  tool_calls?: { tool_call_id: string; function_name: string; arguments: object }[];
  observation?: { results: { source_call_id: string; content?: string; extra?: object }[] };
  extra?: object;
}

/** Whether a part came from the same model call as the step: its reasoning, then its text, then its tool calls. */
function continues(step: Step, part: TranscriptPart, lastEndedAt: number | undefined): boolean {
  if (step.source !== 'agent') return false;
  if (part.type !== 'tool_call') return !step.tool_calls && step.message === '';
  return !step.tool_calls || (part.at !== undefined && lastEndedAt !== undefined && part.at < lastEndedAt);
}

function stepsOf(transcript: readonly TranscriptPart[]): Step[] {
  const steps: Step[] = [];
  let lastEndedAt: number | undefined;
  for (const [i, part] of transcript.entries()) {
    const timestamp = part.at === undefined ? undefined : new Date(part.at).toISOString();
    if (part.type === 'unknown') {
      steps.push({ source: 'system', message: part.raw, timestamp, extra: { unparsed: true } });
      continue;
    }
    if (part.type === 'message' && part.role !== 'assistant') {
      steps.push({ source: part.role, message: part.content, timestamp });
      continue;
    }
    const last = steps.at(-1);
    const step: Step = last && continues(last, part, lastEndedAt) ? last : { source: 'agent', message: '', timestamp };
    if (step !== last) steps.push(step);
    if (part.type === 'message') step.message = part.content;
    else if (part.type === 'reasoning')
      step.reasoning_content = [step.reasoning_content ?? [], part.content].flat().join('\n\n');
    else {
      const id = part.callId ?? `call-${i}`;
      const extra = part.error === undefined ? undefined : { is_error: true };
      step.tool_calls ??= [];
      step.tool_calls.push({ tool_call_id: id, function_name: part.name, arguments: part.input });
      step.observation ??= { results: [] };
      step.observation.results.push({ source_call_id: id, content: part.error ?? part.output, extra });
      lastEndedAt = part.endedAt;
    }
  }
  return steps;
}

/** A trial in the Agent Trajectory Interchange Format, version 1.8. */
function trajectoryOf(record: TrialRecord, arm: BatchExperiment, batchId: string): object {
  const told = stepsOf(record.transcript);
  const lacks = (message: string): boolean => message !== '' && !told.some((step) => step.message === message);
  const steps: Step[] = [
    ...(lacks(record.systemPrompt) ? [{ source: 'system', message: record.systemPrompt } as const] : []),
    ...(lacks(record.prompt) ? [{ source: 'user', message: record.prompt } as const] : []),
    ...told,
    ...(lacks(record.answer) ? [{ source: 'agent', message: record.answer } as const] : []),
  ];
  const { usage, status, reason, score, checks, seed, run, stopReason } = record;
  const scripted = arm.kind === 'baseline';
  return {
    schema_version: 'ATIF-v1.8',
    session_id: record.trace.traceId,
    trajectory_id: `${batchId}/${trialId(record)}`,
    agent: { name: arm.agent, version: record.cliVersion ?? 'unknown', model_name: record.model ?? undefined },
    notes: scripted ? 'A scripted baseline. No model was run.' : undefined,
    steps: steps.map((step, i) => ({
      step_id: i + 1,
      ...step,
      ...(scripted && step.source === 'agent' ? { llm_call_count: 0, reasoning_content: undefined } : {}),
    })),
    final_metrics: withoutUnknown({
      total_prompt_tokens: usage.inputTokens,
      total_completion_tokens: usage.outputTokens,
      total_cached_tokens: usage.cachedInputTokens,
      total_cost_usd: usage.costUsd,
      total_steps: steps.length,
    }),
    extra: {
      eval: record.eval,
      experiment: arm.name,
      baseline: scripted,
      run,
      seed,
      status,
      reason,
      stopReason,
      score,
      checks,
    },
  };
}

export async function sendToAtif(batch: Batch, dir: string = join(batch.dir, '_atif')): Promise<Sent> {
  const ran = summariesToShow(batch).filter(({ stopReason }) => stopReason !== null);
  for (const trial of ran) {
    const trajectory = trajectoryOf(readCleanRecord(batch, trial), armOf(batch, trial.experiment), batch.manifest.id);
    const path = join(dir, `${trialId(trial)}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(trajectory)}\n`);
  }
  return { trials: ran.length, links: [{ label: 'ATIF trajectories', url: shownPath(dir) }] };
}
