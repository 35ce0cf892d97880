import { z } from 'zod';

/** Milliseconds since the Unix epoch. */
const at = z.number().optional();

export const transcriptPartSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), role: z.enum(['system', 'user', 'assistant']), content: z.string(), at }),
  z.object({ type: z.literal('reasoning'), content: z.string(), at }),
  z.object({
    type: z.literal('tool_call'),
    /** `mcp__<server>__<tool>` for an MCP tool, whatever the agent. */
    name: z.string(),
    input: z.record(z.string(), z.unknown()),
    output: z.string().optional(),
    error: z.string().optional(),
    /** The matching entry of the record's `toolCalls` or `httpCalls`. */
    callId: z.string().optional(),
    at,
    endedAt: at,
  }),
  /** An event or line that the parser does not know, kept as it was printed. */
  z.object({ type: z.literal('unknown'), raw: z.string(), at }),
]);
export type TranscriptPart = z.infer<typeof transcriptPartSchema>;

/** A transcript as plain text, such as a judge reads. */
export function serializeTranscript(
  parts: readonly TranscriptPart[],
  options: { includeToolCallInputs?: boolean; includeToolCallOutputs?: boolean } = {},
): string {
  const render = (part: TranscriptPart): string => {
    if (part.type === 'message') return `[${part.role}]\n${part.content}`;
    if (part.type === 'reasoning') return `[reasoning]\n${part.content}`;
    if (part.type === 'unknown') return `[unknown]\n${part.raw}`;
    const lines = [`[tool] ${part.name}`];
    if (options.includeToolCallInputs) lines.push(`input: ${JSON.stringify(part.input)}`);
    if (options.includeToolCallOutputs && part.output !== undefined) lines.push(`output: ${part.output}`);
    if (options.includeToolCallOutputs && part.error !== undefined) lines.push(`error: ${part.error}`);
    return lines.join('\n');
  };
  return parts.map(render).join('\n\n');
}
