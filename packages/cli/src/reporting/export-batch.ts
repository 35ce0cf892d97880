import { type Batch, ConfigError, findBatch, shownPath } from '#core';
import { type Exported, publishSnapshot, readResults, resolveExporters, unreadableInWords, writeRows } from '#reports';
import type { ExportFlags } from '../commands/export-results.ts';
import type { Invocation } from '../shell/command.ts';
import { count, emit, note, say } from '../shell/output.ts';
import { isFiltered, selectorFor } from './select-results.ts';

function printExported({ sent, links, failures }: Exported): void {
  for (const { to, trials } of sent)
    say(trials > 0 ? `Exported ${count(trials, 'trial')} to ${to}.` : `Nothing new to export to ${to}.`);
  for (const { label, url } of links) say(`  ${label}: ${url}`);
  for (const failure of failures) note(`error: ${failure}`);
}

async function send(batch: Batch, flags: ExportFlags): Promise<number> {
  if (isFiltered(flags) || flags.merge || flags.replace) {
    throw new ConfigError('--to sends a whole batch; drop the filters, --merge and --replace, which are for snapshots');
  }
  const exporters = resolveExporters({
    env: process.env,
    to: flags.to,
    agentless: flags.agentless,
    atifDir: flags.output,
  });
  if (flags.output && !exporters.names.includes('atif'))
    throw new ConfigError('--output is for --to atif or for no --to; drop it');
  const exported = await exporters.send(batch);
  printExported(exported);
  emit({ batch: batch.manifest.id, ...exported });
  return Number(exported.failures.length > 0);
}

async function publish(batch: Batch, flags: ExportFlags): Promise<void> {
  if (flags.merge && flags.replace)
    throw new ConfigError('--merge keeps earlier rows and --replace drops them; give one');
  const all = readResults(batch);
  const results = selectorFor(flags, all)(all);
  for (const line of unreadableInWords(all.origin)) note(`warning: ${line}`);
  if (flags.output) {
    const rows = await writeRows(batch, results, flags.output, flags.merge);
    say(`Wrote ${count(rows, 'row')} to ${shownPath(flags.output)}`);
    return emit({ batch: batch.manifest.id, file: flags.output, rows });
  }

  // A filter makes the batch partial within its own experiments too, and that must erase nothing.
  const keepAll = flags.merge || isFiltered(flags);
  const published = await publishSnapshot(batch, results, {
    resultsDir: flags.resultsDir,
    keep: flags.replace ? 'none' : keepAll ? 'all' : 'other-experiments',
    runId: flags.runId ?? (process.env.GITHUB_RUN_ID || undefined),
    publishedAt: flags.publishedAt === undefined ? undefined : new Date(flags.publishedAt),
  });
  const { written, file, counts, dropped } = published;
  const size = `${count(counts.rows, 'row')} of ${count(counts.experiments, 'experiment')} on ${count(counts.evals, 'eval')}`;
  say(written ? `Published ${size}: ${shownPath(file)}` : `Already published, so nothing changed: ${shownPath(file)}`);
  if (dropped > 0)
    note(
      `The history alone now has ${count(dropped, 'earlier row')} that this batch did not redo.${flags.replace ? '' : ' To keep them in the latest snapshot, export again with --merge.'}`,
    );
  emit({ batch: batch.manifest.id, ...published });
}

export async function exportBatch({ flags, args }: Invocation<ExportFlags>): Promise<number> {
  const batch = await findBatch(flags.out, args[0]);
  if (flags.to.length > 0) return send(batch, flags);
  await publish(batch, flags);
  return 0;
}
