import { type Agent, type Model, modelName, type Platform, type SandboxTool } from '#core';
import { type CliAgentOptions, readCliOptions } from '../cli-options.ts';
import { reviewEffort } from '../efforts.ts';
import { type Review, refusePlugins, reviewed } from '../review.ts';
import { launchCodex } from './launch.ts';
import { parseCodex } from './parse.ts';
import { reviewRepositoryConfig } from './repository-config.ts';
import { reviewCodexTools } from './tools.ts';

const CLI = { factory: 'codexAgent', provider: 'openai', version: '0.177.4' } as const;

/** The real Codex CLI, at a pinned version. */
export function codexAgent(options: CliAgentOptions): Agent {
  const { model, effort, version } = readCliOptions(options, CLI);
  return {
    name: 'codex',
    kind: 'model',
    version,
    model,
    effort,
    tools: [codexTool(version)],
    withModel: (other) => codexAgent({ ...options, model: modelName(other) }),
    review: (settings) =>
      reviewed(
        settings,
        reviewModel(model),
        reviewEffort(model, effort),
        reviewCodexTools(settings),
        reviewRepositoryConfig(settings.workdir),
        refusePlugins(settings, 'Codex'),
      ),
    launch: (request) => launchCodex(request, model, effort),
    parse: parseCodex,
  };
}

function codexTool(version: string): SandboxTool {
  const target = ({ os, arch }: Platform): string =>
    `${arch === 'x64' ? 'x86_64' : 'aarch64'}-${os === 'linux' ? 'unknown-linux-musl' : 'apple-darwin'}`;
  return {
    name: `codex-${version}`,
    // Each platform's build is published as a version of the one package.
    packages: ({ os, arch }) => [`@openai/codex@${version}-${os}-${arch}`],
    commands: (platform) => ({ codex: `@openai/codex/vendor/${target(platform)}/bin/codex` }),
  };
}

function reviewModel(model: Model): Partial<Review> {
  if (model.provider === 'openai') return {};
  return { problems: [`Codex cannot run ${modelName(model)}; name an OpenAI model, or another agent`] };
}
