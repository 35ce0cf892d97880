import { type Agent, modelName, type Platform, type SandboxTool } from '#core';
import { type CliAgentOptions, readCliOptions } from '../cli-options.ts';
import { reviewEffort } from '../efforts.ts';
import { refusePlugins, reviewed } from '../review.ts';
import { launchOpencode } from './launch.ts';
import { parseOpencode } from './parse.ts';
import { reviewOpencodeTools } from './tools.ts';

const CLI = { factory: 'opencodeAgent', version: '1.19.5' } as const;
/** Its search and skill tools run ripgrep, which it would otherwise try to download. */
const RIPGREP_VERSION = '1.18.0';

/** The real OpenCode CLI, at a pinned version. It runs a model of any provider. */
export function opencodeAgent(options: CliAgentOptions): Agent {
  const { model, effort, version } = readCliOptions(options, CLI);
  return {
    name: 'opencode',
    kind: 'model',
    version,
    model,
    effort,
    tools: [opencodeTool(version)],
    withModel: (other) => opencodeAgent({ ...options, model: modelName(other) }),
    review: (settings) =>
      reviewed(
        settings,
        reviewEffort(model, effort),
        reviewOpencodeTools(settings),
        refusePlugins(settings, 'OpenCode'),
      ),
    launch: (request) => launchOpencode(request, model, effort),
    parse: parseOpencode,
  };
}

function opencodeTool(version: string): SandboxTool {
  const cli = ({ os, arch }: Platform): string => `opencode-${os}-${arch}`;
  const ripgrep = ({ os, arch }: Platform): string => `@vscode/ripgrep-${os}-${arch}`;
  return {
    name: `opencode-${version}`,
    packages: (platform) => [`${cli(platform)}@${version}`, `${ripgrep(platform)}@${RIPGREP_VERSION}`],
    commands: (platform) => ({ opencode: `${cli(platform)}/bin/opencode`, rg: `${ripgrep(platform)}/bin/rg` }),
  };
}
