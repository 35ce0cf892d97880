import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { evalFilterFlags, experimentFilterFlags, outFlag } from './flags.ts';

/** Where results are read from, and which of them. */
export const resultFlags = {
  ...evalFilterFlags,
  ...experimentFilterFlags,
  ...outFlag,
  resultsDir: flag.textOr('results', '<dir>', 'where snapshots are published'),
};
export type ResultFlags = FlagValues<typeof resultFlags>;

const reportFlags = {
  baseline: flag.text('<experiment>', 'the arm that the others are compared with (default: the first)'),
  format: flag.choice(['terminal', 'markdown', 'csv', 'junit'], 'what to print (default: terminal)'),
  output: flag.text('<file>', 'write it to this file, and print the usual table'),
  ...resultFlags,
};
export type ReportFlags = FlagValues<typeof reportFlags> & CommonFlags;

export const reportCommand = defineCommand({
  usage: 'report [batch-or-snapshot]',
  aliases: ['report-results'],
  summary: 'Summarise a batch or a snapshot, with intervals and verdicts',
  examples: ['report', 'report results/latest.json', 'report --baseline noop --format junit --output junit.xml'],
  flags: reportFlags,
  run: async (invocation) => (await import('../reporting/print-report.ts')).printReport(invocation),
});
