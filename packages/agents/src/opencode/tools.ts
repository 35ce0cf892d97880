import type { AgentSettings } from '#core';
import { builtinToolProblems, NEAREST_CODEX_TOOLS } from '../builtin-tools.ts';
import type { Review } from '../review.ts';

/** OpenCode's permissions, each with the tools of Claude Code's that come nearest. `edit` covers every way to write. */
const PERMISSIONS = {
  bash: ['Bash', 'Monitor'],
  read: ['Read'],
  grep: ['Grep'],
  glob: ['Glob'],
  skill: ['Skill'],
  edit: ['Edit', 'Write', 'NotebookEdit'],
  webfetch: ['WebFetch'],
  websearch: ['WebSearch'],
  task: ['Agent', 'Task', 'ListAgents', 'SendMessage', 'TaskStop', 'Workflow'],
  todowrite: ['TodoWrite', 'TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate'],
};

const nearest = (name: string): string | undefined =>
  Object.entries(PERMISSIONS).find(([, names]) => names.includes(name))?.[0];

/** The permissions that an arm does not have. */
export function deniedPermissions({ builtinTools, skills, allowWeb }: AgentSettings): string[] {
  if (!builtinTools) return allowWeb ? [] : ['websearch'];
  const allowed = [...builtinTools.map(nearest), skills.length > 0 && 'skill'];
  return Object.keys(PERMISSIONS).filter((permission) => !allowed.includes(permission));
}

export function reviewOpencodeTools(settings: AgentSettings): Partial<Review> {
  const { builtinTools, skills } = settings;
  if (!builtinTools) return {};
  const lacking = builtinTools.filter((name) => Object.hasOwn(NEAREST_CODEX_TOOLS, name) && !nearest(name));
  const mapping = builtinTools.filter(nearest).map((name) => `${name} → ${nearest(name)}`);
  const addsSkill = skills.length > 0 && !builtinTools.includes('Skill');
  return {
    problems: [
      ...builtinToolProblems(settings),
      ...lacking.map((name) => `OpenCode has nothing like the built-in tool ${name}; drop it`),
    ],
    notes: [
      `Built-in tools in OpenCode: ${mapping.join(', ') || 'none'}.`,
      ...(addsSkill ? ['OpenCode also gets its skill tool, without which it shows no skill.'] : []),
    ],
  };
}
