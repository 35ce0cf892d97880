import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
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
  summary: 'Grade a stored batch again, with a changed scorer or another judge',
  examples: ['grade latest', 'grade 2027-01-04 --judge-model openai/gpt-5.5', 'grade --no-judge'],
  flags: gradeFlags,
  run: async (invocation) => (await import('../batch/grade-batch.ts')).gradeBatch(invocation),
});

const replayFlags = {
  batch: flag.text('<batch>', 'the batch to judge again (default: the latest)'),
  ...gradeFlags,
};

export type ReplayFlags = FlagValues<typeof replayFlags> & CommonFlags;

export const replayJudgeCommand = defineCommand({
  usage: 'replay-judge [model] [effort]',
  summary: 'Judge a stored batch afresh, and say how far the verdicts agree',
  examples: ['replay-judge gpt-5.4-mini low', 'replay-judge anthropic/claude-haiku-4-5 --batch 2027-01-04'],
  flags: replayFlags,
  run: async (invocation) => (await import('../batch/replay-judge.ts')).replayJudge(invocation),
});
