import { join } from 'node:path';
import { compare, openSource, previousSnapshotPath, renderMarkdown } from '#reports';
import type { CompareFlags } from '../commands/compare.ts';
import type { Invocation } from '../shell/command.ts';
import { note } from '../shell/output.ts';
import { selectorFor } from './select-results.ts';
import { show } from './show.ts';

export async function printChanges({ flags, args }: Invocation<CompareFlags>): Promise<number> {
  const { results: before } = await openSource(args[0] ?? (await previousSnapshotPath(flags.resultsDir)), flags);
  const { results: after } = await openSource(args[1] ?? join(flags.resultsDir, 'latest.json'), flags);
  const select = selectorFor(flags, before, after);
  const changes = compare(select(before), select(after));
  await show(changes, flags.format === 'markdown' ? renderMarkdown(changes) : undefined, flags.output);
  if (!flags.failOnRegression) return 0;

  // A gate that compared nothing has not passed.
  if (changes.total === null)
    note('error: --fail-on-regression has nothing to compare; run the same evals and experiments on both sides');
  else if (changes.regressed) note('A pass rate dropped distinguishably.');
  return changes.total === null ? 2 : Number(changes.regressed);
}
