import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { resultFlags } from './report.ts';

const exportFlags = {
  merge: flag.on('keep every row of the latest snapshot that this batch does not replace'),
  replace: flag.on('keep no row of the latest snapshot, not even those of other experiments'),
  runId: flag.text('<id>', 'the job that produced the results (default: GITHUB_RUN_ID)'),
  publishedAt: flag.time("the snapshot's date (default: now)"),
  output: flag.text(
    '<path>',
    'write a bare list of rows to this file in place of a snapshot; with --to atif, a folder',
  ),
  to: flag.list('<name>', 'send the batch to datadog, otlp or atif in place of a snapshot'),
  agentless: flag.off('send to a local Datadog Agent, not straight to Datadog'),
  ...resultFlags,
};
export type ExportFlags = FlagValues<typeof exportFlags> & CommonFlags;

export const exportResultsCommand = defineCommand({
  usage: 'export-results [batch]',
  aliases: ['publish-snapshot'],
  summary: 'Publish a batch as a snapshot, or send it to Datadog, OTLP or ATIF',
  examples: ['export-results', 'export-results --merge --experiment codex-gpt-5.6', 'export-results --to datadog'],
  flags: exportFlags,
  run: async (invocation) => (await import('../reporting/export-batch.ts')).exportBatch(invocation),
});
