import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Batch, readRecordFile, recordPath, shownPath, type TrialRecord } from '#core';
import { clip } from '../render/document.ts';
import { refuseSecret } from '../secret-guard.ts';
import type { Cell } from '../summary/results.ts';

/** In characters. A record up to this size is published as it is. */
const LARGEST_WHOLE = 32_000;
/** What the agent wrote is kept whole; what it was sent back is not. */
const LONGEST_OUTPUT = 4000;
const LARGEST_STATE = 50_000;

const short = (text: string): string =>
  text.length > LONGEST_OUTPUT
    ? `${clip(text, LONGEST_OUTPUT)}[${text.length - LONGEST_OUTPUT} more characters]`
    : text;

/** Still a valid record, but small enough to keep in a repository for good. */
function abridge(record: TrialRecord): TrialRecord {
  return {
    ...record,
    transcript: record.transcript.map((part) => {
      if (part.type === 'unknown') return { ...part, raw: short(part.raw) };
      return part.type === 'tool_call' && part.output ? { ...part, output: short(part.output) } : part;
    }),
    toolCalls: record.toolCalls.map((call) => ({ ...call, output: short(call.output) })),
    stderr: record.stderr.slice(-LONGEST_OUTPUT),
    state: JSON.stringify(record.state ?? null).length > LARGEST_STATE ? null : record.state,
    earlierGrades: [],
  };
}

/** Writes each run's record under `dir`, at its trial's name. */
export function writeTranscripts(batch: Batch, cells: readonly Cell[], dir: string): void {
  for (const cell of cells) {
    for (const [i, { run }] of cell.runs.entries()) {
      const trial = { eval: cell.eval, experiment: cell.experiment, run };
      const [stored, path] = [recordPath(batch, trial), recordPath({ dir }, trial)];
      const text = readFileSync(stored, 'utf8');
      refuseSecret(text, shownPath(stored));
      if (i === 0) mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text.length > LARGEST_WHOLE ? `${JSON.stringify(abridge(readRecordFile(stored)))}\n` : text);
    }
  }
}
