import type { Batch, BatchExperiment, ShownSummary, TrialKey, TrialRecord } from '#core';
import { clip } from '../render/document.ts';

/** The longest text that a span carries, in characters. */
const LONGEST_TEXT = 16_000;

export type Environment = Record<string, string | undefined>;

/** A trial's headers for its calls to MCP servers, beyond those that the gateway adds. */
export type TraceHeaders = (trial: TrialKey) => Record<string, string>;

export interface Sent {
  /** Trials sent this time. */
  trials: number;
  links: { label: string; url: string }[];
}

export const spanText = (value: unknown): string =>
  clip(typeof value === 'string' ? value : JSON.stringify(value), LONGEST_TEXT);

export function armOf({ manifest }: Batch, name: string): BatchExperiment {
  const arm = manifest.experiments.find((experiment) => experiment.name === name);
  if (!arm) throw new Error(`batch ${manifest.id} has a trial of "${name}", but no such experiment`);
  return arm;
}

/** `provider/id` as its two parts. */
export function splitModel(model: string): { provider: string; id: string } {
  const [provider = '', ...id] = model.split('/');
  return { provider, id: id.join('/') };
}

/** When the agent worked, in milliseconds since the Unix epoch, widened to hold every call that it made. */
export function agentWindow(record: TrialRecord): { startedAt: number; durationMs: number } {
  let start = Date.parse(record.startedAt) + (record.timings.setupMs ?? 0);
  let end = start + (record.timings.agentMs ?? 0);
  for (const call of [...record.modelCalls, ...record.toolCalls, ...record.httpCalls]) {
    start = Math.min(start, call.startedAt);
    end = Math.max(end, call.startedAt + call.durationMs);
  }
  return { startedAt: start, durationMs: end - start };
}

/** Unknown figures are left out, never sent as 0. */
export function withoutUnknown<T>(values: Record<string, T | null | undefined>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value === null || value === undefined ? [] : [[key, value]])),
  );
}

/** A trial that was skipped before its agent ran has nothing to trace, and nor has one whose record cannot be read. */
export const hasTrace = ({ status, stopReason, unreadable }: ShownSummary): boolean =>
  !unreadable && (status !== 'skipped' || stopReason !== null);
