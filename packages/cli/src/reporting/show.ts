import { shownPath, writeAtomic } from '#core';
import { type Changes, type Report, renderTerminal } from '#reports';
import { emit, note, say } from '../shell/output.ts';

/** Prints a report or a comparison. `formatted` takes the place of the table, or goes to `output` beside it. */
export async function show(
  subject: Report | Changes,
  formatted: string | undefined,
  output: string | undefined,
): Promise<void> {
  const table = renderTerminal(subject, { width: process.stdout.columns || Number(process.env.COLUMNS) });
  say((output === undefined ? (formatted ?? table) : table).trimEnd());
  if (output !== undefined) {
    await writeAtomic(output, formatted ?? table);
    note(`Wrote ${shownPath(output)}`);
  }
  emit(subject);
}
