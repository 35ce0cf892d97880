import { type Launch, type LaunchRequest, type Model, thinkingBudget } from '#core';
import { cliServerName, mcpConfig, PATIENCE_MS, STAGE, STREAM_RETRIES, safeName, stageBundles } from '../staging.ts';

/** This version has split its to-do list into four tools. */
const TODO_TOOLS = ['TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate'];
const TOOLS_THAT_ASK = ['Bash', 'Read', 'Edit', 'Write', 'NotebookEdit', 'Monitor', 'Skill', 'WebFetch', 'WebSearch'];

export function launchClaudeCode(request: LaunchRequest, model: Model, effort: string | undefined): Launch {
  const { prompt, gateway, plugins, workdir } = request;
  const stage = `${request.sandbox.home}/${STAGE}`;
  const env = variables(request, model, effort);
  const stagedPlugins = plugins.map((plugin) => ({ ...plugin, name: safeName(plugin.name) }));
  const settings = {
    // Repeated here because a workdir's settings outrank the process's variables, and this file outranks those.
    env,
    skipWebFetchPreflight: true,
    // The workdir's servers come through the gateway with the rest.
    disabledMcpjsonServers: workdir?.mcpServers.map(({ name }) => name) ?? [],
  };
  return {
    argv: [
      ['claude', '--print', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'],
      ['--model', model.id, '--max-turns', String(request.maxTurns)],
      effort ? ['--effort', effort] : [],
      ['--settings', `${stage}/settings.json`, '--append-system-prompt-file', `${stage}/system-prompt.md`],
      ['--mcp-config', `${stage}/mcp.json`],
      // The strict flag would also drop a plugin's own servers.
      plugins.length === 0 ? ['--strict-mcp-config'] : [],
      stagedPlugins.flatMap(({ name }) => ['--plugin-dir', `${stage}/plugins/${name}`]),
      toolFlags(request),
      permissionFlags(request),
    ].flat(),
    env: { ...gateway.variables, ...env },
    files: [
      { path: `~/${STAGE}/settings.json`, content: JSON.stringify(settings) },
      { path: `~/${STAGE}/system-prompt.md`, content: request.systemPrompt },
      { path: `~/${STAGE}/mcp.json`, content: mcpConfig(gateway) },
      ...stageBundles(request.skills, '.claude/skills'),
      ...stageBundles(stagedPlugins, `${STAGE}/plugins`),
    ],
    // A prompt that starts with a slash would be run as one of the CLI's commands.
    stdin: prompt.startsWith('/') ? ` ${prompt}` : prompt,
  };
}

function variables({ gateway }: LaunchRequest, model: Model, effort: string | undefined): Record<string, string> {
  const budget = thinkingBudget(model, effort);
  // Subagents and page summaries would otherwise ask for models that the gateway refuses.
  const tiers = ['FABLE', 'OPUS', 'SONNET', 'HAIKU'].map((tier) => [`ANTHROPIC_DEFAULT_${tier}_MODEL`, model.id]);
  return {
    ANTHROPIC_BASE_URL: gateway.baseUrls.anthropic,
    ANTHROPIC_API_KEY: gateway.apiKey,
    ...Object.fromEntries(tiers),
    CLAUDE_CODE_SUBAGENT_MODEL: model.id,
    CLAUDE_CODE_NO_MODEL_FALLBACK: '1',
    CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: '1',
    ...(effort && { CLAUDE_CODE_EFFORT_LEVEL: effort }),
    ...(budget && { MAX_THINKING_TOKENS: String(budget) }),
    CLAUDE_CODE_MAX_RETRIES: String(STREAM_RETRIES),
    CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: '1',
    API_TIMEOUT_MS: String(PATIENCE_MS),
    MCP_TIMEOUT: String(PATIENCE_MS),
    // Otherwise an arm with a tool allow-list would see its MCP tools' schemas, and an arm without one would not.
    ENABLE_TOOL_SEARCH: 'false',
    CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: '1',
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

function toolFlags({ builtinTools, skills, plugins, allowWeb }: LaunchRequest): string[] {
  if (!builtinTools) return allowWeb ? [] : ['--disallowedTools', 'WebSearch'];
  const hasSkills =
    skills.length > 0 || plugins.some(({ files }) => files.some(({ path }) => path.endsWith('SKILL.md')));
  const named = builtinTools.flatMap((name) => (name === 'TodoWrite' ? TODO_TOOLS : name));
  return ['--tools', [...new Set([...named, ...(hasSkills ? ['Skill'] : [])])].join(',')];
}

/** The CLI skips its permission checks only where it is not root, which a plain process may be. */
function permissionFlags({ sandbox, gateway }: LaunchRequest): string[] {
  if (sandbox.kind !== 'none' || process.getuid?.() !== 0) return ['--dangerously-skip-permissions'];
  const servers = Object.keys(gateway.mcpUrls).map((name) => `mcp__${cliServerName(name)}`);
  return ['--permission-mode', 'dontAsk', '--allowedTools', [...TOOLS_THAT_ASK, ...servers].join(',')];
}
