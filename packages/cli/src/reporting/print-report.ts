import { existsSync } from 'node:fs';
import { messageOf, shownPath } from '#core';
import { openSource, renderMarkdown, renderTrials, reportOn, writeSummaries } from '#reports';
import type { ReportFlags } from '../commands/report.ts';
import type { Invocation } from '../shell/command.ts';
import { note } from '../shell/output.ts';
import { isFiltered, selectorFor } from './select-results.ts';
import { show } from './show.ts';

export async function printReport({ flags, args, calledAs }: Invocation<ReportFlags>): Promise<void> {
  const { format = 'terminal' } = flags;
  const isPublished = calledAs === 'report-results' && existsSync(flags.resultsDir);
  const name = args[0] ?? (isPublished ? flags.resultsDir : 'latest');
  const { results: all, batch } = await openSource(name, flags);
  const results = selectorFor(flags, all)(all);
  const report = reportOn(results, flags);
  const formats = {
    terminal: () => undefined,
    markdown: () => renderMarkdown(report),
    csv: () => renderTrials('csv', results, batch),
    junit: () => renderTrials('junit', results, batch),
  };
  await show(report, await formats[format](), flags.output);

  // The files stand for the whole batch, so a filtered view must not replace them.
  if (!batch || isFiltered(flags)) return;
  await writeSummaries(batch, report).then(
    ({ markdown }) => note(`\nEvery eval and check: ${shownPath(markdown)}`),
    (error) => note(`warning: the summaries could not be written: ${messageOf(error)}`),
  );
}
