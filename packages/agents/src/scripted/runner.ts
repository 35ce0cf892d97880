import { readFileSync } from 'node:fs';
import type { SolutionContext } from '#core';
import { ServerUnreachable } from '../mcp-client.ts';
import { toolCaller } from './tool-caller.ts';

/** What the runner reads on stdin. */
export interface RunnerInput {
  prompt: string;
  briefing: string;
  mcpUrls: Record<string, string>;
}

/** The runner's last line on stdout. A solution that throws prints neither. */
export type RunnerEvent = { type: 'answer'; text: string } | { type: 'fault'; text: string };

type Step = (ctx: SolutionContext) => unknown;

/** Runs inside the sandbox. It exits by itself, so that a server or timer left by the solution cannot hold the trial. */
export async function runSolution(solution: Step, kit?: Step): Promise<void> {
  const { prompt, briefing, mcpUrls }: RunnerInput = JSON.parse(readFileSync(0, 'utf8'));
  const ctx = { prompt, briefing, env: process.env, workspace: process.cwd(), callTool: toolCaller(mcpUrls) };
  const end = (event: RunnerEvent): void => {
    process.stdout.write(`\n${JSON.stringify(event)}\n`, () => process.exit(0));
  };
  try {
    const answer = await solution(Object.assign(ctx, await kit?.(ctx)));
    end({ type: 'answer', text: typeof answer === 'string' ? answer : '' });
  } catch (error) {
    if (error instanceof ServerUnreachable) end({ type: 'fault', text: error.message });
    else process.stderr.write(`${error instanceof Error ? error.stack : String(error)}\n`, () => process.exit(1));
  }
}
