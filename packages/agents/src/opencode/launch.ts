import { effortOptions, type Launch, type LaunchRequest, type Model, modelName } from '#core';
import { PATIENCE_MS, STAGE, stageBundles } from '../staging.ts';
import { deniedPermissions } from './tools.ts';

const SDK_PACKAGES = {
  anthropic: '@ai-sdk/anthropic',
  openai: '@ai-sdk/openai',
  local: '@ai-sdk/openai-compatible',
  vercel: '@ai-sdk/openai-compatible',
};
/** The agents that a run uses, each of which a repository's config could give another model. */
const AGENTS = ['build', 'general', 'explore', 'compaction'];

export function launchOpencode(request: LaunchRequest, model: Model, effort: string | undefined): Launch {
  const { gateway, allowWeb } = request;
  return {
    argv: ['opencode', 'run', '--format', 'json', '--thinking', '--auto', '--agent', 'build'],
    env: {
      ...gateway.variables,
      // This variable outranks a workdir's own opencode.json, which a file in the home folder would not.
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config(request, model, effort)),
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      ...(allowWeb && { OPENCODE_ENABLE_EXA: '1' }),
    },
    files: [
      { path: `~/${STAGE}/system-prompt.md`, content: request.systemPrompt },
      // It installs its plugin library into each config folder that it may write to and finds without one.
      { path: '~/.config/opencode/node_modules/.keep', content: '' },
      { path: '~/.config/opencode/package-lock.json', content: JSON.stringify(PLUGIN_LOCK) },
      ...stageBundles(request.skills, '.agents/skills'),
    ],
    stdin: request.prompt,
  };
}

const PLUGIN_LOCK = { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } };

function config(request: LaunchRequest, model: Model, effort: string | undefined): object {
  const { gateway, sandbox } = request;
  const { provider } = model;
  const name = modelName(model);
  const permission = {
    // The skills that come with it are turned off, as in the other CLIs.
    skill: { '*': 'allow', 'customize-opencode': 'deny' },
    ...Object.fromEntries(deniedPermissions(request).map((denied) => [denied, 'deny'])),
  };
  const server = (url: string): object => ({ type: 'remote', url, enabled: true, oauth: false, timeout: PATIENCE_MS });
  return {
    model: name,
    small_model: name,
    enabled_providers: [provider],
    provider: {
      [provider]: {
        npm: SDK_PACKAGES[provider],
        options: {
          baseURL: gateway.baseUrls[provider] + (provider === 'anthropic' ? '/v1' : ''),
          apiKey: gateway.apiKey,
          timeout: PATIENCE_MS,
        },
        // Set on the model, since --variant passes over a level that its catalogue does not list.
        models: { [model.id]: { provider: { npm: SDK_PACKAGES[provider] }, options: effortOptions(model, effort) } },
      },
    },
    instructions: [`${sandbox.home}/${STAGE}/system-prompt.md`],
    // It joins a server's name to a tool's with one `_`, so this gives the `mcp__server__tool` of the other agents.
    mcp: Object.fromEntries(Object.entries(gateway.mcpUrls).map(([own, url]) => [`mcp__${own}_`, server(url)])),
    permission,
    agent: {
      title: { disable: true },
      ...Object.fromEntries(AGENTS.map((agent) => [agent, { model: name }])),
    },
    share: 'disabled',
    snapshot: false,
  };
}
