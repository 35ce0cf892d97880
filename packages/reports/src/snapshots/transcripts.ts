import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Batch, readRecordFile, recordPath, shownPath, type TrialRecord } from '#core';
import { clip } from '../render/document.ts';
import { refuseSecret } from '../secret-guard.ts';
import type { Cell } from '../summary/results.ts';
import { pathMasker } from './path-masker.ts';

/** In characters. A record up to this size is published as it is. */
const LARGEST_WHOLE = 12_000;
/** A record that is still larger than this has its tool results cut. What the agent wrote is kept whole. */
const LARGEST_UNCUT = 32_000;
const LONGEST_OUTPUT = 4000;
const LARGEST_WHOLE_STATE = 4000;
const LARGEST_LISTS = 50_000;

const sizeOf = (value: unknown): number => JSON.stringify(value ?? null).length;

const short = (text: string): string =>
  text.length > LONGEST_OUTPUT
    ? `${clip(text, LONGEST_OUTPUT)}[${text.length - LONGEST_OUTPUT} more characters]`
    : text;

/** A state's lists, such as findings and dashboards, are the agent's work. The rest is for grading it again. */
function filedIn(state: unknown): unknown {
  if (sizeOf(state) <= LARGEST_WHOLE_STATE) return state;
  const lists = Object.entries(Array.isArray(state) ? {} : Object(state)).filter(([, part]) => Array.isArray(part));
  return lists.length > 0 && sizeOf(lists) <= LARGEST_LISTS ? Object.fromEntries(lists) : null;
}

/** Still a valid record, but small enough to keep in a repository for good. */
function abridge(record: TrialRecord): string {
  const shown = new Map(record.transcript.flatMap((part) => (part.type === 'tool_call' ? [[part.callId, part]] : [])));
  const lean = {
    ...record,
    toolCalls: record.toolCalls.map((call) =>
      shown.get(call.id)?.output === call.output ? { ...call, output: '' } : call,
    ),
    state: filedIn(record.state),
    earlierGrades: [],
  };
  const text = JSON.stringify(lean);
  if (text.length <= LARGEST_UNCUT) return text;
  return JSON.stringify({
    ...lean,
    transcript: lean.transcript.map((part) => {
      if (part.type === 'unknown') return { ...part, raw: short(part.raw) };
      return part.type === 'tool_call' && part.output ? { ...part, output: short(part.output) } : part;
    }),
    toolCalls: lean.toolCalls.map((call) => ({ ...call, output: short(call.output) })),
    stderr: lean.stderr.slice(-LONGEST_OUTPUT),
  } satisfies TrialRecord);
}

/** Writes each run's record under `dir`, at its trial's name. */
export function writeTranscripts(batch: Batch, cells: readonly Cell[], dir: string): void {
  const withoutPaths = pathMasker(batch);
  for (const cell of cells) {
    for (const [i, { run }] of cell.runs.entries()) {
      const trial = { eval: cell.eval, experiment: cell.experiment, run };
      const [stored, path] = [recordPath(batch, trial), recordPath({ dir }, trial)];
      const text = readFileSync(stored, 'utf8');
      refuseSecret(text, shownPath(stored));
      if (i === 0) mkdirSync(dirname(path), { recursive: true });
      const published = text.length > LARGEST_WHOLE ? `${abridge(readRecordFile(stored))}\n` : text;
      writeFileSync(path, withoutPaths(published));
    }
  }
}
