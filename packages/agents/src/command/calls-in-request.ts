import { z } from 'zod';
import type { TranscriptPart } from '#core';
import { resultTextSchema, toolInputSchema } from '../tool-result.ts';

export type RequestCall = Extract<TranscriptPart, { type: 'tool_call' }>;

const items = z.array(z.unknown()).catch([]);
const text = resultTextSchema.catch('');
const holderSchema = z.object({ messages: items, input: items, content: items, tool_calls: items }).partial();

/** A call or its result, in Anthropic's Messages, OpenAI's Responses or Chat Completions. */
const entrySchema = z.union([
  z.object({ type: z.literal('tool_use'), id: z.string(), input: z.unknown() }),
  z
    .object({ id: z.string(), function: z.object({ arguments: z.string() }) })
    .transform(({ id, function: { arguments: input } }) => ({ id, input })),
  z
    .looseObject({ type: z.string().endsWith('_call'), call_id: z.string() })
    .transform((call) => ({ id: call.call_id, input: call.arguments ?? call.input ?? call.action })),
  z
    .object({ tool_use_id: z.string(), content: text, is_error: z.boolean().nullish() })
    .transform((result) => ({ id: result.tool_use_id, output: result.content, failed: result.is_error })),
  z
    .object({ tool_call_id: z.string(), content: text })
    .transform((result) => ({ id: result.tool_call_id, output: result.content, failed: false })),
  z
    .object({ call_id: z.string(), output: text })
    .transform((result) => ({ id: result.call_id, output: result.output, failed: false })),
]);

/** Only Anthropic's protocol marks a failed call. In the others, a shell tool says so in its output. */
const FAILED_COMMAND = /\bexit(?:ed with)?[ _](?:code|status)"?:? ?[1-9]/i;

function childrenOf(node: unknown): unknown[] {
  return Object.values(holderSchema.safeParse(node).data ?? {}).flat();
}

/** An agent's tools may have any names, so a call is told by its input: a command to run, or a URL to fetch. */
function inputOf(given: unknown): RequestCall['input'] {
  let value = given;
  try {
    if (typeof given === 'string') value = JSON.parse(given);
  } catch {
    // A free-form tool's input is the script itself.
    return { command: given };
  }
  const { command, cmd, commands, url } = toolInputSchema.parse(value);
  const words = [command ?? cmd ?? commands].flat();
  return { command: words.filter((word) => typeof word === 'string').join(' '), url };
}

/** The finished tool calls in a model request's conversation, by their ids, each as a call of a shell. */
export function callsInRequest(body: string): Map<string, RequestCall> {
  const inputs = new Map<string, unknown>();
  const calls = new Map<string, RequestCall>();
  for (const node of childrenOf(JSON.parse(body)).flatMap((message) => [message, ...childrenOf(message)])) {
    const { data: entry } = entrySchema.safeParse(node);
    if (entry && 'input' in entry) inputs.set(entry.id, entry.input);
    if (!entry || !('output' in entry) || !inputs.has(entry.id)) continue;
    const { id, output, failed } = entry;
    const result = failed || FAILED_COMMAND.test(output) ? { error: output } : { output };
    calls.set(id, { type: 'tool_call', name: 'shell', input: inputOf(inputs.get(id)), ...result });
  }
  return calls;
}
