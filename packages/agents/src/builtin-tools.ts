import { type AgentSettings, suggest } from '#core';

/** What Codex offers, in the groups that can be switched on and off. */
export type CodexTool = 'shell' | 'apply_patch' | 'view_image' | 'update_plan' | 'subagents' | 'web_search';

/** Claude Code's built-in tools, each with the nearest of Codex's. Codex reads and searches files in its shell. */
export const NEAREST_CODEX_TOOLS: Record<string, CodexTool[]> = {
  Bash: ['shell'],
  Monitor: ['shell'],
  Read: ['shell', 'view_image'],
  Grep: ['shell'],
  Glob: ['shell'],
  Skill: ['shell'],
  Edit: ['apply_patch'],
  Write: ['apply_patch'],
  NotebookEdit: ['apply_patch'],
  WebFetch: ['web_search'],
  WebSearch: ['web_search'],
  Agent: ['subagents'],
  Task: ['subagents'],
  ListAgents: ['subagents'],
  SendMessage: ['subagents'],
  TaskStop: ['subagents'],
  Workflow: ['subagents'],
  TodoWrite: ['update_plan'],
  TaskCreate: ['update_plan'],
  TaskGet: ['update_plan'],
  TaskList: ['update_plan'],
  TaskUpdate: ['update_plan'],
  CronCreate: [],
  CronDelete: [],
  CronList: [],
  EnterWorktree: [],
  ExitWorktree: [],
  ReportFindings: [],
  ScheduleWakeup: [],
};

/** Problems with an allow-list that hold for both CLIs. Claude Code would pass over a name it does not know. */
export function builtinToolProblems({ builtinTools = [], allowWeb }: AgentSettings): string[] {
  const known = Object.keys(NEAREST_CODEX_TOOLS);
  return builtinTools.flatMap((name) => {
    if (!known.includes(name)) return [`the built-in tool "${name}" is not known; ${suggest(name, known)}`];
    return name === 'WebSearch' && !allowWeb ? ['WebSearch needs the open web; pass --allow-web, or drop it'] : [];
  });
}
