import { z } from 'zod';
import {
  type Agent,
  type AgentOutput,
  type AgentReport,
  type AgentSettings,
  bundleProgram,
  ConfigError,
  type Eval,
  messageOf,
  modulePath,
  type SolutionFile,
  shownPath,
} from '#core';
import { answerParts, readEvents } from '../read-events.ts';
import { type Review, refusePlugins, reviewed } from '../review.ts';
import { STAGE } from '../staging.ts';
import type { RunnerEvent, RunnerInput } from './runner.ts';

const PROGRAM = `${STAGE}/solution.mjs`;

const eventSchema: z.ZodType<RunnerEvent> = z.object({ type: z.enum(['answer', 'fault']), text: z.string() });

export interface ScriptedAgentOptions {
  name: string;
  /** Which of an eval's scripts to run. An eval for which it returns null is skipped. */
  pick(evaluation: Eval): SolutionFile | null;
}

/** A baseline that runs one of an eval's own scripts in the sandbox, with the tools that any agent has. */
export function scriptedAgent({ name, pick }: ScriptedAgentOptions): Agent {
  const lacking = (evaluation: Eval): string => `${evaluation.id} has no script for the ${name} baseline`;
  return {
    name,
    kind: 'baseline',
    tools: [],
    review: reviewScript,
    skip: (evaluation) => (pick(evaluation) ? undefined : lacking(evaluation)),
    async launch({ eval: evaluation, prompt, systemPrompt, gateway, sandbox, solutionKit }) {
      const script = pick(evaluation);
      if (!script) throw new Error(lacking(evaluation));
      const input: RunnerInput = { prompt, briefing: systemPrompt, mcpUrls: gateway.mcpUrls };
      return {
        argv: ['node', `${sandbox.home}/${PROGRAM}`],
        env: gateway.variables,
        files: [{ path: `~/${PROGRAM}`, content: await bundleSolution(script.path, solutionKit) }],
        stdin: JSON.stringify(input),
      };
    },
    parse,
  };
}

/** The baseline that does nothing, which every eval must score 0. */
export function noopAgent(): Agent {
  return {
    name: 'noop',
    kind: 'baseline',
    tools: [],
    review: reviewScript,
    launch: () => ({ argv: ['true'], env: {}, files: [], stdin: '' }),
    parse: () => ({ answer: '', transcript: [], stop: 'completed' }),
  };
}

/** A script is the same with a skill as without, so a comparison would report that the skill does nothing. */
function reviewScript(settings: AgentSettings): Review {
  const remedy = 'drop it, or run an agent with --model or --agent-command';
  return reviewed(settings, refusePlugins(settings, 'a scripted baseline'), {
    problems: [
      ...settings.skills.map(({ name }) => `a scripted baseline cannot read the skill "${name}"; ${remedy}`),
      ...(settings.builtinTools ? [`a scripted baseline cannot keep to a built-in tool list; ${remedy}`] : []),
    ],
  });
}

async function bundleSolution(path: string, kit: string | undefined): Promise<string> {
  const runner = modulePath(import.meta.url, './runner');
  const contents = [
    `import { runSolution } from ${JSON.stringify(runner)};`,
    `import solution from ${JSON.stringify(path)};`,
    kit === undefined ? 'const kit = undefined;' : `import kit from ${JSON.stringify(kit)};`,
    'await runSolution(solution, kit);',
  ].join('\n');
  try {
    return await bundleProgram({ entry: runner, contents });
  } catch (error) {
    const cause = messageOf(error).split('\n').at(-1);
    throw new ConfigError(`${shownPath(path)}: cannot be bundled (${cause}); it must default-export a function`);
  }
}

function parse({ lines, exitCode }: AgentOutput): AgentReport {
  let answer = '';
  let fault: string | undefined;
  const transcript = readEvents(lines, eventSchema, (event, at) => {
    if (event.type === 'fault') fault = event.text;
    else answer = event.text;
    return event.type === 'answer' ? answerParts(answer, at) : [];
  });
  return { answer, transcript, stop: exitCode === 0 && !fault ? 'completed' : 'crashed', fault };
}
