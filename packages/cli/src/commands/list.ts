import { defineCommand } from '../shell/command.ts';
import { configFlag, evalFilterFlags, experimentFilterFlags } from './flags.ts';

export const listCommand = defineCommand({
  usage: 'list',
  summary: 'List the evals and experiments',
  examples: ['list', 'list --provider telemetry --json'],
  flags: { ...evalFilterFlags, ...experimentFilterFlags, ...configFlag },
  run: async ({ flags }) => (await import('../workspace/list-contents.ts')).listContents(flags),
});
