import type { AgentOutput, AgentReport } from '#core';

export type Ending = Pick<AgentReport, 'stop' | 'fault'>;

const MAX_CAUSE_LENGTH = 500;
const CONTEXT_FULL =
  /prompt is too long|context[ _](window|length)|maximum context|output token maximum|max_output_tokens/i;

export const isContextFull = (message: string): boolean => CONTEXT_FULL.test(message);

/** A run that ended on a failed model call. Filling the context is the agent's doing; any other cause is not. */
export function failedModelCall(message: string): Ending {
  if (isContextFull(message)) return { stop: 'crashed' };
  return { stop: 'crashed', fault: `a model call failed: ${message.slice(0, MAX_CAUSE_LENGTH)}` };
}

/** A run that printed no ending. If it exited before the agent began, the agent has done nothing to be scored on. */
export function cutShort(program: string, began: boolean, { exitCode, stderr }: AgentOutput): Ending {
  if (began || exitCode === null) return { stop: 'crashed' };
  const cause = stderr.trim().slice(-MAX_CAUSE_LENGTH) || 'it printed no reason';
  return { stop: 'crashed', fault: `${program} exited with code ${exitCode} before it began: ${cause}` };
}
