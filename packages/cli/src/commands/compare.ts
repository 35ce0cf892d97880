import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { resultFlags } from './report.ts';

const compareFlags = {
  failOnRegression: flag.on('exit 1 if a pass rate dropped distinguishably'),
  format: flag.choice(['terminal', 'markdown'], 'what to print (default: terminal)'),
  output: flag.text('<file>', 'write it to this file, and print the usual text'),
  ...resultFlags,
};
export type CompareFlags = FlagValues<typeof compareFlags> & CommonFlags;

export const compareCommand = defineCommand({
  usage: 'compare [before] [after]',
  aliases: ['compare-snapshots'],
  summary: 'List what changed between two batches, snapshots or git refs',
  examples: ['compare', 'compare origin/main latest --fail-on-regression', 'compare v1.0 HEAD --format markdown'],
  flags: compareFlags,
  run: async (invocation) => (await import('../reporting/print-changes.ts')).printChanges(invocation),
});
