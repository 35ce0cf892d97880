import { type Batch, readRecord, redact } from '#core';
import { type Arm, type Cell, hasRecord, type Results, type Run } from '../summary/results.ts';
import { clip } from './document.ts';

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_ANSWER = 32_000;

export interface ListedTrial {
  arm: Arm;
  cell: Cell;
  run: Run;
  /** Empty for a snapshot, whose rows hold none. */
  answer: string;
}

/** Every trial, experiment by experiment. */
export function listTrials({ origin, arms, cells }: Results, batch: Batch | undefined): ListedTrial[] {
  const answerOf = (cell: Cell, run: Run): string =>
    batch && hasRecord(origin, run)
      ? clip(redact(readRecord(batch, { ...cell, run: run.run }).answer), LONGEST_ANSWER)
      : '';
  return arms.flatMap((arm) =>
    cells
      .filter((cell) => cell.experiment === arm.name)
      .flatMap((cell) => cell.runs.map((run) => ({ arm, cell, run, answer: answerOf(cell, run) }))),
  );
}

/** Text that may span lines, without what a terminal would act on or XML cannot hold. */
export function printable(text: string): string {
  return redact(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export const failedChecks = (run: Run): Run['checks'] =>
  run.checks.filter((check) => !check.passed && check.notRun === undefined);
