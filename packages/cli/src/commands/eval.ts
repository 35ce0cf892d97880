import { z } from 'zod';
import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import {
  dataFlags,
  evalFilterFlags,
  experimentFilterFlags,
  judgeFlags,
  modelAccessFlags,
  outFlag,
  sandboxFlags,
} from './flags.ts';

const shard = z
  .string()
  .regex(/^\d+\/\d+$/, 'write it as index/count, such as 1/4')
  .transform((text) => text.split('/').map(Number))
  .transform(([index = 0, count = 0]) => ({ index, count }))
  .refine(({ index, count }) => index >= 1 && index <= count, 'the index runs from 1 to the count');

export const evalFlags = {
  ...evalFilterFlags,
  smoke: flag.on('only the first eval of each stage'),
  ...experimentFilterFlags,
  scenario: flag.list('<name>', 'only this scenario of a TOML file'),
  model: flag.list(
    '<provider/id>',
    "run this model: alone in its maker's CLI, in named experiments, or from a TOML file",
  ),
  agentCommand: flag.text('<command>', 'a shell command as the only agent: prompt on stdin, answer on stdout'),
  skill: flag.list('<dir>', 'compare the agent with and without these skills'),
  mcp: flag.list('<name>', 'one arm for each of these MCP servers, or all'),
  mcpConfig: flag.list('<file>', 'add the servers of a standard .mcp.json'),
  plugin: flag.list('<name>', 'one arm for each of these plugins; none is the arm without'),
  promptVariant: flag.list('<name>', 'one arm for each of these system prompts, such as baseline,hypothesis'),
  baseline: flag.text(
    '<experiment>',
    'the arm that the others are compared with, by name or column (default: the first)',
  ),
  allowHost: flag.list('<host>', 'let agents reach this host'),
  allowWeb: flag.on('let agents reach any public host, and search the web'),
  runs: flag.number('<n>', 'runs of each eval and experiment (default: 1)', { min: 1, max: 100_000, whole: true }),
  maxTurns: flag.number('<n>', 'model calls in each trial (default: 64)', { min: 1, max: 100_000, whole: true }),
  ...dataFlags,
  ...sandboxFlags,
  ...modelAccessFlags,
  ...judgeFlags,
  grade: flag.off('run the agents and their checks, and leave the judge and the report for `grade`'),
  failFast: flag.on('start no new trial after the first error'),
  runAllAttempts: flag.on('accepted for Hookdeck Evals; every run is always made and kept'),
  resume: {
    value: '[batch]',
    help: 'run the missing and errored trials of a batch (default: the latest unfinished one)',
    schema: z.union([z.string(), z.boolean()]).default(false),
  },
  skipExisting: flag.on('resume the latest batch with the same plan, if there is one'),
  shard: { value: '<i/n>', help: 'run one share of the plan, for `merge` to join', schema: shard.optional() },
  queue: flag.text('<url>', 'have `worker` commands run the trials, through this Redis server'),
  workerWaitSec: flag.number('<seconds>', 'with --queue, stop after this long with no worker (default: 600)', {
    min: 1,
    max: 604_800,
  }),
  dryRun: flag.on('print the plan and run nothing', ['dry']),
  yes: flag.on('agree to run paid models that were not named'),
  exportTo: flag.list('<datadog|otlp|atif>', 'send the batch there when it ends'),
  agentless: flag.off('send to a local Datadog Agent, not straight to Datadog'),
  ...outFlag,
};

export type EvalFlags = FlagValues<typeof evalFlags> & CommonFlags;

export const evalCommand = defineCommand({
  usage: 'eval [eval-or-toml]',
  aliases: ['run'],
  summary: 'Run a batch, grade it and print the comparison',
  examples: [
    'eval --suite benchmark',
    'eval error-root-cause --model anthropic/claude-sonnet-5 --skill ./my-skill --runs 10',
    'eval --provider telemetry --mcp observability,sql --max-cost 20',
    'eval experiment.toml --dry-run',
    'eval list --experiment-suite benchmark',
  ],
  flags: evalFlags,
  async run(invocation) {
    if (invocation.args[0] === 'list') {
      const { hasEvalNamedList, listExperiments } = await import('../workspace/list-experiments.ts');
      if (!hasEvalNamedList(invocation.flags)) return listExperiments(invocation.flags);
    }
    return (await import('../batch/eval-batch.ts')).evalBatch(invocation);
  },
});
