import { defineCommand } from '../shell/command.ts';
import { outFlag } from './flags.ts';

export const mergeCommand = defineCommand({
  usage: 'merge <dir...>',
  summary: 'Join the shards of `eval --shard` into one batch',
  examples: ['merge shard-1 shard-2 --out .eval-runs', 'merge downloaded-artifacts'],
  flags: outFlag,
  run: async (invocation) => (await import('../merge/merge-shards.ts')).mergeShards(invocation),
});
