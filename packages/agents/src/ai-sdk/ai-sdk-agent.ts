import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import {
  type Agent,
  type AgentSettings,
  type Bundle,
  bundleProgram,
  effortOptions,
  type Model,
  modelName,
  modulePath,
  parseModel,
  parseWith,
} from '#core';
import { textOf } from '../bundles/read-folder.ts';
import { fromSlug } from '../cli-options.ts';
import { reviewEffort } from '../efforts.ts';
import { type Review, refusePlugins, reviewed } from '../review.ts';
import { STAGE, STREAM_RETRIES } from '../staging.ts';
import { parseAiSdk } from './parse.ts';
import { type ProgramInput, type ProviderOptions, providerOptionsSchema } from './protocol.ts';

const PROGRAM = `${STAGE}/agent.mjs`;

export interface AiSdkAgentOptions {
  /** `provider/id`, or an AI SDK model, of which only the provider and id are used: its calls go through the gateway. */
  model: string | { provider: string; modelId: string };
  reasoningEffort?: string;
  /** The AI SDK's, keyed by `anthropic`, `openai` or `local`. They win over `reasoningEffort`. */
  providerOptions?: ProviderOptions;
}

const optionsSchema = z.strictObject({
  model: z.union(
    [z.string(), z.object({ provider: z.string(), modelId: z.string() })],
    'give "provider/id" or an AI SDK model',
  ),
  reasoningEffort: z.string().optional(),
  providerOptions: providerOptionsSchema.default({}),
});

/** An agent with no shell and no files: only the arm's MCP tools and `load_skill`. */
export function aiSdkAgent(options: AiSdkAgentOptions): Agent {
  const { model: named, reasoningEffort: effort, providerOptions } = parseWith(optionsSchema, options, 'aiSdkAgent');
  const model = typeof named === 'string' ? parseModel(named, 'aiSdkAgent: model') : fromSdkModel(named);
  // An OpenAI-compatible model's options are keyed by the name that its user gave the provider.
  const ownKey = typeof named === 'string' ? model.provider : (named.provider.split('.')[0] ?? model.provider);
  const chosen = { ...defaultOptions(model, effort), ...providerOptions[ownKey], ...providerOptions[model.provider] };
  return {
    name: 'ai-sdk',
    kind: 'model',
    model,
    effort,
    identity: providerOptions,
    tools: [],
    withModel: (other) => aiSdkAgent({ ...options, model: modelName(other) }),
    review: (settings) =>
      reviewed(
        settings,
        reviewEffort(model, effort),
        refusePlugins(settings, 'the AI SDK agent'),
        reviewTools(settings),
      ),
    skip: ({ metadata }) =>
      metadata.interface === 'cli' ? 'the eval needs a shell, which the AI SDK agent lacks' : undefined,
    async launch({ prompt, systemPrompt, maxTurns, skills, gateway, sandbox }) {
      const input: ProgramInput = {
        model,
        baseUrl: gateway.baseUrls[model.provider],
        apiKey: gateway.apiKey,
        providerOptions: { ...providerOptions, [model.provider]: chosen },
        prompt,
        systemPrompt,
        maxTurns,
        streamRetries: STREAM_RETRIES,
        mcpUrls: gateway.mcpUrls,
        skills: skills.map(asText),
      };
      const content = await bundleProgram({ entry: modulePath(import.meta.url, './program') });
      return {
        argv: ['node', `${sandbox.home}/${PROGRAM}`],
        env: {},
        files: [{ path: `~/${PROGRAM}`, content }],
        stdin: JSON.stringify(input),
      };
    },
    parse: parseAiSdk,
  };
}

/** An SDK model's provider reads like `openai.responses`. Any but the two makers' is an OpenAI-compatible server. */
function fromSdkModel({ provider, modelId: id }: { provider: string; modelId: string }): Model {
  const [maker] = provider.split('.');
  if (maker === 'gateway') return fromSlug(id, 'aiSdkAgent: model');
  return { provider: maker === 'anthropic' || maker === 'openai' ? maker : 'local', id };
}

function defaultOptions(model: Model, effort: string | undefined): ProviderOptions[string] {
  return {
    // With an effort the SDK would ask for a summary of the reasoning, which not every account may have.
    ...(model.provider === 'openai' && { store: false, reasoningSummary: null }),
    // Without the cache, every turn pays in full for all the turns before it.
    ...(model.provider === 'anthropic' && { cacheControl: { type: 'ephemeral' } }),
    ...effortOptions(model, effort),
  };
}

function reviewTools({ builtinTools = [], workdir }: AgentSettings): Partial<Review> {
  return {
    problems: [
      ...builtinTools.map((name) => `the AI SDK agent has no built-in tool ${name}; drop it, or use a CLI agent`),
      ...(workdir ? ["the AI SDK agent cannot read a workdir's files; drop the workdir, or use a CLI agent"] : []),
    ],
  };
}

function asText({ name, description, files }: Bundle): ProgramInput['skills'][number] {
  const readable = files.filter(({ content }) => typeof content === 'string' || isUtf8(content));
  return { name, description, files: Object.fromEntries(readable.map((file) => [file.path, textOf(file)])) };
}
