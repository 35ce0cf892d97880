import { z } from 'zod';
import type { AgentOutput, AgentReport, TranscriptPart } from '#core';
import { skillUse } from '../bundles/skill-use.ts';
import { cutShort, type Ending, failedModelCall } from '../endings.ts';
import { answerParts, readEvents } from '../read-events.ts';
import { toolInputSchema } from '../tool-result.ts';

const toolSchema = z.object({
  tool: z.string(),
  state: z.object({
    input: toolInputSchema,
    output: z.string().default(''),
    error: z.string().optional(),
    metadata: z.object({ exit: z.number().nullish() }).optional().catch(undefined),
    time: z.object({ start: z.number(), end: z.number() }).optional(),
  }),
});

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step_start') }),
  z.object({ type: z.literal('step_finish'), part: z.object({ reason: z.string() }) }),
  z.object({ type: z.enum(['text', 'reasoning']), part: z.object({ text: z.string() }) }),
  z.object({ type: z.literal('tool_use'), part: toolSchema }),
  z.object({
    type: z.literal('error'),
    error: z.object({ name: z.string(), data: z.object({ message: z.string().optional() }).optional() }),
  }),
]);

/** Reads the output of `opencode run --format json`. */
export function parseOpencode(output: AgentOutput): AgentReport {
  const seen: { began?: true; ending?: Ending; answer?: string } = {};

  const transcript = readEvents(output.lines, eventSchema, (event, at) => {
    switch (event.type) {
      case 'step_start':
        seen.began = true;
        seen.ending = undefined;
        return [];
      case 'step_finish':
        if (event.part.reason !== 'tool-calls') seen.ending ??= { stop: 'completed' };
        return [];
      case 'text':
        seen.answer = event.part.text;
        return answerParts(event.part.text, at);
      case 'reasoning':
        return event.part.text === '' ? [] : [{ type: 'reasoning', content: event.part.text, at }];
      case 'tool_use':
        return [callOf(event.part, at)];
      case 'error': {
        const { name, data } = event.error;
        const content = data?.message ?? name;
        seen.ending = name === 'ContextOverflowError' ? { stop: 'crashed' } : failedModelCall(content);
        return [{ type: 'message', role: 'system', content, at }];
      }
    }
  });

  const ending = seen.ending ?? cutShort('OpenCode', seen.began ?? false, output);
  return { answer: seen.answer ?? '', transcript, ...ending, ...skillUse(transcript) };
}

/** A call is printed once, when it ends. The sandbox's clock may not be ours, so only its length is taken from it. */
function callOf({ tool: name, state }: z.infer<typeof toolSchema>, endedAt: number): TranscriptPart {
  const { input, output, metadata, time } = state;
  // A command that fails counts as a failed call in the other CLIs.
  const error = state.error ?? (metadata?.exit ? output : undefined);
  const at = endedAt - (time ? Math.max(0, time.end - time.start) : 0);
  return { type: 'tool_call', name, input, at, endedAt, ...(error === undefined ? { output } : { error }) };
}
