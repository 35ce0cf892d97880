import type { AgentSettings } from '#core';
import { builtinToolProblems, type CodexTool, NEAREST_CODEX_TOOLS } from '../builtin-tools.ts';
import type { Review } from '../review.ts';

/** With the web closed, the nearest way to fetch a page from an allowed host is the shell. */
function nearest(name: string, allowWeb: boolean): CodexTool[] | undefined {
  if (name === 'WebFetch' && !allowWeb) return ['shell'];
  return Object.hasOwn(NEAREST_CODEX_TOOLS, name) ? NEAREST_CODEX_TOOLS[name] : undefined;
}

/** The tools that an allow-list leaves Codex, or undefined when there is no list. */
export function allowedCodexTools({ builtinTools, allowWeb }: AgentSettings): Set<CodexTool> | undefined {
  return builtinTools && new Set(builtinTools.flatMap((name) => nearest(name, allowWeb) ?? []));
}

export function reviewCodexTools(settings: AgentSettings): Partial<Review> {
  const { builtinTools, allowWeb, skills } = settings;
  if (!builtinTools) return {};
  const problems = builtinToolProblems(settings);
  const mapping: string[] = [];
  for (const name of builtinTools) {
    const tools = nearest(name, allowWeb);
    if (tools?.length === 0) problems.push(`Codex has nothing like the built-in tool ${name}; drop it`);
    else if (tools) mapping.push(`${name} → ${tools.join(' + ')}`);
  }
  const hasShell = allowedCodexTools(settings)?.has('shell');
  if (skills.length > 0 && !hasShell) {
    problems.push(
      'Codex reads skills in its shell, which the built-in tool list leaves out; add Read, or use aiSdkAgent',
    );
  }
  const wider = hasShell && !builtinTools.includes('Bash') ? ' Its shell can also write files and run commands.' : '';
  return { problems, notes: [`Built-in tools in Codex: ${mapping.join(', ') || 'none'}.${wider}`] };
}
