import { defineCommand } from '../shell/command.ts';
import { flag } from '../shell/flag.ts';
import { outFlag } from './flags.ts';

export const runsCommand = defineCommand({
  usage: 'runs [batch-or-trial]',
  aliases: ['runs-list', 'runs-show', 'runs-instrument'],
  summary: "List batches, list one batch's trials, or show one trial",
  examples: ['runs', 'runs latest', 'runs error-root-cause/naive/0 --queries --timings'],
  flags: {
    queries: flag.on('show every call, with its SQL, engine time and rows read'),
    finalAnswer: flag.on("print only the agent's written answer"),
    timings: flag.on('show where the time went'),
    ...outFlag,
  },
  async run({ args: [name], flags, calledAs }) {
    const { showRuns } = await import('../inspect/show-runs.ts');
    await showRuns(name, { ...flags, timings: flags.timings || calledAs === 'runs-instrument' });
  },
});
