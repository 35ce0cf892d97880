import {
  type Agent,
  type AgentOutput,
  type AgentReport,
  type AgentSettings,
  ConfigError,
  type SandboxTool,
} from '#core';
import { answerParts } from '../read-events.ts';
import { type Review, refusePlugins, reviewed } from '../review.ts';
import { mcpConfig, STAGE, stageBundles } from '../staging.ts';
import { watchSkills } from './watch-skills.ts';

const SYSTEM_PROMPT_VARIABLE = 'DRILLBENCH_SYSTEM_PROMPT_FILE';
/** The cross-client convention, then Claude Code's own folder. */
const SKILL_FOLDERS = ['.agents/skills', '.claude/skills'] as const;

export interface CommandAgentOptions {
  /** How results name the agent. The default is `command`. */
  name?: string;
  version?: string;
  /** Programs to put in the sandbox, such as the CLI itself: see `npmTool`. */
  tools?: SandboxTool[];
  /** Reads the command's output when it is more than the answer. */
  parse?(output: AgentOutput): AgentReport;
}

/** Any shell command as an agent: the prompt on stdin, the answer on stdout, and the rest in its variables. */
export function commandAgent(command: string, options: CommandAgentOptions = {}): Agent {
  if (command.trim() === '') throw new ConfigError('the agent command is empty; give a shell command');
  return {
    name: options.name ?? 'command',
    kind: 'command',
    version: options.version,
    identity: {
      command,
      tools: options.tools?.map((tool) => tool.packages({ os: 'linux', arch: 'x64' })),
      parse: options.parse?.toString(),
    },
    tools: options.tools ?? [],
    review: (settings) => reviewed(settings, refusePlugins(settings, 'a command'), review(command, settings)),
    launch: ({ prompt, systemPrompt, maxTurns, skills, gateway, sandbox }) => ({
      // Node gives a child sockets, which cannot be opened as /dev/stdin or /dev/stderr, so pipes go in between.
      argv: ['bash', '-c', 'exec bash -c "$1" < <(cat) 2> >(cat >&2)', 'bash', command],
      env: {
        ...gateway.variables,
        ANTHROPIC_BASE_URL: gateway.baseUrls.anthropic,
        ANTHROPIC_API_KEY: gateway.apiKey,
        OPENAI_BASE_URL: gateway.baseUrls.openai,
        OPENAI_API_KEY: gateway.apiKey,
        DRILLBENCH_LOCAL_BASE_URL: gateway.baseUrls.local,
        DRILLBENCH_MCP_CONFIG: `${sandbox.home}/${STAGE}/mcp.json`,
        [SYSTEM_PROMPT_VARIABLE]: `${sandbox.home}/${STAGE}/system-prompt.md`,
        DRILLBENCH_SKILLS_DIR: `${sandbox.home}/${SKILL_FOLDERS[0]}`,
        DRILLBENCH_MAX_TURNS: String(maxTurns),
      },
      files: [
        { path: `~/${STAGE}/mcp.json`, content: mcpConfig(gateway) },
        { path: `~/${STAGE}/system-prompt.md`, content: systemPrompt },
        ...SKILL_FOLDERS.flatMap((folder) => stageBundles(skills, folder)),
      ],
      stdin: prompt,
    }),
    watchSkills,
    parse: options.parse ?? ((output) => parse(command, output)),
  };
}

function review(command: string, { builtinTools }: AgentSettings): Review {
  const briefing = `The briefing, which says how to file work, is in the file $${SYSTEM_PROMPT_VARIABLE}; pass it to your model.`;
  return {
    problems: builtinTools ? ["a command's built-in tools cannot be limited; use the command's own flags"] : [],
    notes: command.includes(SYSTEM_PROMPT_VARIABLE) ? [] : [briefing],
  };
}

function parse(command: string, { lines, stderr, exitCode }: AgentOutput): AgentReport {
  const answer = lines
    .map(({ text }) => text)
    .join('\n')
    .trim();
  const program = command.trim().split(/\s/)[0];
  const neverRan = exitCode === 127 && answer === '' && stderr.includes(`: ${program}: `);
  return {
    answer,
    transcript: answerParts(answer, lines.at(-1)?.at),
    stop: exitCode === 0 ? 'completed' : 'crashed',
    fault: neverRan
      ? `${program} is not in the sandbox; add it with the agent's tools, or put it in local/`
      : undefined,
  };
}
