import { defineCommand } from '../shell/command.ts';
import { flag } from '../shell/flag.ts';

export const cleanCommand = defineCommand({
  usage: 'clean',
  summary: "Remove dead runs' leftovers and the caches, but never results",
  examples: ['clean', 'clean --no-caches'],
  flags: { caches: flag.off('keep the snapshots, tools, images and repositories') },
  run: async ({ flags }) => (await import('../upkeep/clean.ts')).clean(flags),
});
