import { type CommonFlags, defineCommand } from '../shell/command.ts';
import type { FlagValues } from '../shell/flag.ts';
import { configFlag, judgeFlags, modelAccessFlags, outFlag, sandboxFlags } from './flags.ts';

export const gradeFlags = {
  ...judgeFlags,
  ...modelAccessFlags,
  scorerTimeoutSec: sandboxFlags.scorerTimeoutSec,
  ...configFlag,
  ...outFlag,
};

export type GradeFlags = FlagValues<typeof gradeFlags> & CommonFlags;

export const gradeCommand = defineCommand({
  usage: 'grade [batch]',
  aliases: ['replay-judge'],
  summary: 'Grade a stored batch again, with a changed scorer or another judge',
  examples: ['grade latest', 'grade 2027-01-04 --judge-model openai/gpt-5.5', 'grade --no-judge'],
  flags: gradeFlags,
  run: async (invocation) => (await import('../batch/grade-batch.ts')).gradeBatch(invocation),
});
