import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { dataFlags, outFlag, sandboxFlags } from './flags.ts';

const flags = {
  mcp: flag.list('<name>', "servers to offer in place of the default: the provider's, or the config's"),
  ...dataFlags,
  sandbox: sandboxFlags.sandbox,
  scorerTimeoutSec: sandboxFlags.scorerTimeoutSec,
  ...outFlag,
};

export type ServeFlags = FlagValues<typeof flags> & CommonFlags;

export const serveCommand = defineCommand({
  usage: 'serve <eval>',
  summary: "Lease a project for yourself or your editor's agent, and score it on request",
  examples: ['serve error-root-cause', 'serve latency-spike --seed 7 --mcp sql'],
  flags,
  run: async (invocation) => (await import('../serve/serve-eval.ts')).serveEval(invocation),
});
