import { stringify, type TomlTable } from 'smol-toml';
import type { Launch, LaunchRequest, Model } from '#core';
import type { CodexTool } from '../builtin-tools.ts';
import { cliServerName, PATIENCE_MS, STREAM_RETRIES, stageBundles } from '../staging.ts';
import { catalogueScript, type Entry } from './catalogue.ts';
import { yieldToExperiment } from './repository-config.ts';
import { allowedCodexTools } from './tools.ts';

const KEY_VARIABLE = 'DRILLBENCH_GATEWAY_KEY';
const CATALOG = 'models.json';

export function launchCodex(request: LaunchRequest, model: Model, effort: string | undefined, entry?: Entry): Launch {
  const { gateway, sandbox } = request;
  const codexHome = `${sandbox.home}/.codex`;
  const allowed = allowedCodexTools(request);
  const script = catalogueScript(model, entry, allowed !== undefined && !allowed.has('apply_patch'));
  const catalogue = `${codexHome}/${CATALOG}`;
  const ours = {
    ...config(request, model, effort, allowed),
    ...(script && { model_catalog_json: catalogue }),
  };
  const repository = yieldToExperiment(request.workdir, ours);
  const instructions = [repository?.instructions, request.systemPrompt].filter(Boolean).join('\n\n');
  return {
    argv: [
      script ? ['bash', '-c', `set -eo pipefail; ${script}; shift; exec "$@"`, 'bash', catalogue] : [],
      ['codex', 'exec', '--json', '--skip-git-repo-check'],
      // Codex's own sandbox cannot start inside ours.
      ['--dangerously-bypass-approvals-and-sandbox'],
      request.workdir ? ['--trust', '--dangerously-bypass-hook-trust'] : [],
      // A repository's config may be written for another version, so only ours is held to known keys.
      repository ? [] : ['--strict-config'],
      ['-'],
    ].flat(),
    env: { ...gateway.variables, CODEX_HOME: codexHome, [KEY_VARIABLE]: gateway.apiKey },
    files: [
      { path: '~/.codex/config.toml', content: stringify({ ...ours, developer_instructions: instructions }) },
      ...(repository?.files ?? []),
      ...stageBundles(request.skills, '.agents/skills'),
    ],
    stdin: request.prompt,
  };
}

function config(request: LaunchRequest, model: Model, effort: string | undefined, allowed?: Set<CodexTool>): TomlTable {
  const { gateway, allowWeb } = request;
  const seconds = PATIENCE_MS / 1000;
  // Without `required`, Codex drops a slow or broken server and runs without its tools.
  const server = (url: string): TomlTable => ({
    url,
    required: true,
    startup_timeout_sec: seconds,
    tool_timeout_sec: seconds,
  });
  return {
    model: model.id,
    ...(effort && { model_reasoning_effort: effort }),
    developer_instructions: request.systemPrompt,
    web_search: allowWeb && (allowed?.has('web_search') ?? true) ? 'live' : 'disabled',
    check_for_update_on_startup: false,
    // A login shell would reset PATH, and lose the sandbox's tools.
    allow_login_shell: false,
    // A project's variables, such as its API key, are the task's own, whatever their names.
    shell_environment_policy: { inherit: 'all', ignore_default_excludes: true },
    analytics: { enabled: false },
    feedback: { enabled: false },
    skills: { bundled: { enabled: false } },
    features: {
      plugins: false,
      apps: false,
      image_generation: false,
      unbounded_connection_retries: false,
      // By default the model is shown a skill's name and path, and not what it is for.
      omit_skill_descriptions: false,
      ...(allowed && featureSwitches(allowed)),
    },
    ...(allowed && {
      agents: { enabled: allowed.has('subagents') },
      tools: {
        update_plan: { enabled: allowed.has('update_plan') },
        experimental_request_user_input: { enabled: false },
      },
    }),
    model_provider: 'gateway',
    model_providers: {
      gateway: {
        name: 'gateway',
        base_url: gateway.baseUrls.openai,
        env_key: KEY_VARIABLE,
        wire_api: 'responses',
        request_max_retries: 0,
        stream_max_retries: STREAM_RETRIES,
        stream_idle_timeout_ms: PATIENCE_MS,
      },
    },
    mcp_servers: Object.fromEntries(
      Object.entries(gateway.mcpUrls).map(([name, url]) => [cliServerName(name), server(url)]),
    ),
  };
}

function featureSwitches(allowed: Set<CodexTool>): TomlTable {
  return {
    shell_tool: allowed.has('shell'),
    view_image: allowed.has('view_image'),
    model_catalog_lookup: allowed.has('subagents'),
    goals: false,
    sleep_tool: false,
  };
}
