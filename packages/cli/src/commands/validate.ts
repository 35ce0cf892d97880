import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { dataFlags, evalFilterFlags, outFlag, sandboxFlags } from './flags.ts';

const flags = {
  ...evalFilterFlags,
  seeds: flag.number(
    '<n>',
    'how many seeds to prove, counting up from --seed (default: 1)',
    { min: 1, max: 10_000, whole: true },
    ['repeat'],
  ),
  experiment: flag.text(
    '<name>',
    "prove them on this experiment's runtime, such as a hosted project; its agent is not run",
  ),
  solution: flag.off('run no script, and prove only that an untouched project fails'),
  ...dataFlags,
  ...sandboxFlags,
  ...outFlag,
};

export type ValidateFlags = FlagValues<typeof flags> & CommonFlags;

export const validateCommand = defineCommand({
  usage: 'validate [eval]',
  aliases: ['score-only'],
  summary: 'Prove that right answers pass, and that wrong ones and doing nothing fail',
  examples: ['validate', 'validate --eval error-root-cause --seeds 20'],
  flags,
  run: async (invocation) => (await import('../validate/validate-evals.ts')).validateEvals(invocation),
});
