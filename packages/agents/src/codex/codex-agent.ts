import { type Agent, type Model, modelName, type Platform, type SandboxTool } from '#core';
import { type CliAgentOptions, readCliOptions } from '../cli-options.ts';
import { reviewEffort } from '../efforts.ts';
import { type Review, refusePlugins, reviewed } from '../review.ts';
import { entryFor, lenderCommand, PINNED_VERSION, reviewCatalogue } from './catalogue.ts';
import { launchCodex } from './launch.ts';
import { parseCodex } from './parse.ts';
import { reviewRepositoryConfig } from './repository-config.ts';
import { reviewCodexTools } from './tools.ts';

const CLI = { factory: 'codexAgent', provider: 'openai', version: PINNED_VERSION } as const;

/** The real Codex CLI, at a pinned version. */
export function codexAgent(options: CliAgentOptions): Agent {
  const { model, effort, version } = readCliOptions(options, CLI);
  const entry = entryFor(model, version);
  return {
    name: 'codex',
    kind: 'model',
    version,
    model,
    effort,
    identity: entry,
    tools: [
      codexTool(version, 'codex'),
      ...(entry?.lender ? [codexTool(entry.lender, lenderCommand(entry.lender))] : []),
    ],
    withModel: (other) => codexAgent({ ...options, model: modelName(other) }),
    review: (settings) =>
      reviewed(
        settings,
        reviewModel(model),
        reviewCatalogue(model, version),
        reviewEffort(model, effort),
        reviewCodexTools(settings),
        reviewRepositoryConfig(settings.workdir),
        refusePlugins(settings, 'Codex'),
      ),
    launch: (request) => launchCodex(request, model, effort, entry),
    parse: parseCodex,
  };
}

function codexTool(version: string, command: string): SandboxTool {
  const target = ({ os, arch }: Platform): string =>
    `${arch === 'x64' ? 'x86_64' : 'aarch64'}-${os === 'linux' ? 'unknown-linux-musl' : 'apple-darwin'}`;
  return {
    name: command === 'codex' ? `codex-${version}` : `codex-catalogue-${version}`,
    // Each platform's build is published as a version of the one package.
    packages: ({ os, arch }) => [`@openai/codex@${version}-${os}-${arch}`],
    commands: (platform) => ({ [command]: `@openai/codex/vendor/${target(platform)}/bin/codex` }),
  };
}

function reviewModel(model: Model): Partial<Review> {
  if (model.provider === 'openai') return {};
  return { problems: [`Codex cannot run ${modelName(model)}; name an OpenAI model, or another agent`] };
}
