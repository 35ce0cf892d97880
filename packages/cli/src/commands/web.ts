import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { configFlag, outFlag } from './flags.ts';
import { resultFlags } from './report.ts';

const webFlags = {
  port: flag.number('<port>', 'the loopback port; 0 picks a free one (default: 5176, or a free one if that is taken)', {
    min: 0,
    max: 65_535,
    whole: true,
  }),
  resultsDir: resultFlags.resultsDir,
  ...outFlag,
  export: flag.text('<dir>', 'write the public page and the snapshots there as static files, and serve nothing'),
  basePath: flag.text('<path>', 'with --export, the path that the host serves the folder under, such as /evals'),
  ...configFlag,
};
export type WebFlags = FlagValues<typeof webFlags> & CommonFlags;

export const webCommand = defineCommand({
  usage: 'web',
  aliases: ['viewer'],
  summary: 'Browse results and trials, or export the public page',
  examples: ['web', 'web --port 8080 --out .eval-runs', 'web --export site --base-path /evals'],
  flags: webFlags,
  run: async (invocation) => (await import('../web/run-web.ts')).runWeb(invocation),
});
