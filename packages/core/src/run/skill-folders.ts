import type { AgentReport } from '../contracts/agent.ts';
import type { Experiment } from '../contracts/experiment.ts';
import type { Sandbox } from '../contracts/sandbox.ts';
import type { HttpCall } from '../records/calls.ts';
import { fromWeb } from './skill-record.ts';

const TIMEOUT_MS = 10_000;
const MOST_SKILLS = 1000;

/** Prints the path and description of each skill that a CLI would find, in the workspace or the home folder. */
const LISTING = `grep -sH -m1 -D skip '^description:' {.,~}/{.agents,.claude,.codex,.opencode,.config/opencode}/skills/*/SKILL.md | cut -c1-400 | head -n ${MOST_SKILLS}`;

async function listSkills(sandbox: Sandbox): Promise<Map<string, { name: string; description: string }>> {
  const { stdout } = await sandbox.exec(LISTING, { timeoutMs: TIMEOUT_MS });
  const found = stdout.matchAll(/^(.*?\/skills\/([^/\n]+))\/SKILL\.md:(.*)$/gm);
  return new Map([...found].map(([, path = '', name = '', description = '']) => [path, { name, description }]));
}

/**
 * Finds the skills that a run installed from the web by looking at the sandbox before and after, since HTTPS hides a
 * download's URL and an installer's command need not speak of skills.
 */
export async function watchSkillFolders(
  sandbox: Sandbox,
  { allowHosts = [], allowWeb }: Experiment,
): Promise<(report: AgentReport, httpCalls: HttpCall[]) => Promise<string[]>> {
  const before = allowWeb || allowHosts.length > 0 ? await listSkills(sandbox) : undefined;
  return async ({ transcript }, httpCalls) => {
    if (!before || !httpCalls.some(fromWeb)) return [];
    // A sandbox that is lost fails the trial when it is scored, and the run's own record should be kept.
    const after = await listSkills(sandbox).catch(() => before);
    const typed = JSON.stringify(transcript.flatMap((part) => (part.type === 'tool_call' ? [part.input] : [])));
    const isOwnWork = (description: string): boolean => typed.includes(JSON.stringify(description).slice(1, -1));
    const added = [...after].filter(([path, { description }]) => !before.has(path) && !isOwnWork(description));
    return added.map(([, { name }]) => name);
  };
}
