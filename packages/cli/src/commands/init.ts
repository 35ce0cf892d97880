import { defineCommand } from '../shell/command.ts';
import { flag } from '../shell/flag.ts';

export const initCommand = defineCommand({
  usage: 'init [dir]',
  summary: 'Start a project of your own evals, or add an eval to one',
  examples: ['init my-benchmark', 'init --eval rotate-keys'],
  flags: { eval: flag.text('<name>', 'add only an eval of this name') },
  run: async (invocation) => (await import('../init/init-project.ts')).initProject(invocation),
});
