import type { z } from 'zod';
import { type AgentOutput, fitsDepth, type TranscriptPart } from '#core';

/**
 * Turns JSON lines into a transcript. A line that is not JSON, does not fit the schema, or for which `read` returns
 * undefined is kept as an unknown part: nothing an agent prints is dropped or can make a parser throw.
 */
export function readEvents<Schema extends z.ZodType>(
  lines: AgentOutput['lines'],
  schema: Schema,
  read: (event: z.output<Schema>, at: number) => TranscriptPart[] | undefined,
): TranscriptPart[] {
  return lines.flatMap(({ text, at }) => {
    if (text.trim() === '') return [];
    const event = schema.safeParse(jsonOrUndefined(text));
    return (event.success ? read(event.data, at) : undefined) ?? [{ type: 'unknown', raw: text, at }];
  });
}

/** Deeper values overflow the stack when a record that holds them is written. */
const MAX_DEPTH = 200;

function jsonOrUndefined(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return fitsDepth(value, MAX_DEPTH) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The written answer as a transcript. */
export function answerParts(answer: string, at: number | undefined): TranscriptPart[] {
  return answer === '' ? [] : [{ type: 'message', role: 'assistant', content: answer, at }];
}
