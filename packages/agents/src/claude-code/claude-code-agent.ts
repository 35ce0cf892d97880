import { type Agent, type AgentSettings, type Model, modelName, type SandboxTool } from '#core';
import { builtinToolProblems } from '../builtin-tools.ts';
import { type CliAgentOptions, readCliOptions } from '../cli-options.ts';
import { reviewEffort } from '../efforts.ts';
import { type Review, reviewed } from '../review.ts';
import { launchClaudeCode } from './launch.ts';
import { parseClaudeCode } from './parse.ts';

const CLI = { factory: 'claudeCodeAgent', provider: 'anthropic', version: '2.1.358' } as const;
/** What these mean changes with the CLI's version. */
const ALIAS = /^(default|best|fable|opus|opusplan|sonnet|haiku)$|\[/;

/** The real Claude Code CLI, at a pinned version. */
export function claudeCodeAgent(options: CliAgentOptions): Agent {
  const { model, effort, version } = readCliOptions(options, CLI);
  return {
    name: 'claude-code',
    kind: 'model',
    version,
    model,
    effort,
    tools: [claudeCodeTool(version)],
    withModel: (other) => claudeCodeAgent({ ...options, model: modelName(other) }),
    review: (settings) => reviewed(settings, reviewModel(model), reviewEffort(model, effort), reviewTools(settings)),
    launch: (request) => launchClaudeCode(request, model, effort),
    parse: parseClaudeCode,
  };
}

function claudeCodeTool(version: string): SandboxTool {
  return {
    name: `claude-code-${version}`,
    packages: ({ os, arch }) => [`@anthropic-ai/claude-code-${os}-${arch}@${version}`],
    commands: ({ os, arch }) => ({ claude: `@anthropic-ai/claude-code-${os}-${arch}/claude` }),
  };
}

function reviewModel(model: Model): Partial<Review> {
  if (model.provider !== 'anthropic') {
    return { problems: [`Claude Code cannot run ${modelName(model)}; name an Anthropic model, or another agent`] };
  }
  return ALIAS.test(model.id)
    ? { problems: [`the model "${model.id}" is an alias; give a full id, such as claude-sonnet-5`] }
    : {};
}

function reviewTools(settings: AgentSettings): Partial<Review> {
  const { builtinTools, skills } = settings;
  const addsSkill = builtinTools && !builtinTools.includes('Skill') && skills.length > 0;
  return {
    problems: builtinToolProblems(settings),
    notes: addsSkill ? ['Claude Code also gets its Skill tool, without which it shows no skill.'] : [],
  };
}
