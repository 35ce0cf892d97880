import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Batch, type TrialRecord, trialId } from '#core';
import { clip } from '../render/document.ts';
import { readCleanRecord } from '../secret-guard.ts';
import type { Cell } from '../summary/results.ts';

/** In characters. What the agent wrote is kept whole; what it was sent back is not. */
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
      const path = join(dir, `${trialId(trial)}.json`);
      if (i === 0) mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `${JSON.stringify(abridge(readCleanRecord(batch, trial)))}\n`);
    }
  }
}
