import { z } from 'zod';
import { contentSchema, flatCall, halves, newId, resultOf, textsOf, type Wire } from './wire.ts';

const blockSchema = z.object({ type: z.string(), text: z.string().optional(), content: contentSchema.catch('') });
const formatSchema = z.object({ schema: z.unknown() }).optional();

const requestSchema = z.object({
  system: contentSchema,
  messages: z.array(z.object({ role: z.string(), content: z.union([z.string(), z.array(blockSchema)]) })),
  tools: z.array(z.object({ name: z.string().default(''), input_schema: z.unknown().optional() })).default([]),
  tool_choice: z.object({ type: z.string(), name: z.string().optional() }).optional(),
  output_config: z.object({ format: formatSchema }).optional(),
  output_format: formatSchema,
});

/** The tool that a request forces, which is how models without structured output are asked for JSON. */
export function forcedTool(body: unknown): { name: string; input_schema?: unknown } | undefined {
  const { tools, tool_choice: choice } = requestSchema.parse(body);
  if (choice?.type === 'any' && tools.length === 1) return tools[0];
  return tools.find(({ name }) => choice?.type === 'tool' && name === choice.name);
}

const errorBody = (type: string, message: string) => ({ type: 'error', error: { type, message } });

/** Anthropic Messages. */
export const messagesWire: Wire = {
  errorBody,
  errorEvent: errorBody,

  read(body) {
    const request = requestSchema.parse(body);
    const messages = request.messages.map(({ role, content }) => ({ role, content: contentSchema.parse(content) }));
    const blocks = request.messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    return {
      turn: messages.filter(({ role }) => role === 'assistant').length,
      system: [request.system, ...textsOf(messages, 'system')].join('\n'),
      prompt: textsOf(messages, 'user').join('\n'),
      tools: request.tools.map(({ name }) => name),
      results: blocks
        .filter(({ type }) => type === 'tool_result')
        .map(({ content }) => resultOf(content.replace(/\s*<system-reminder>.*$/s, ''))),
      schema: (request.output_config?.format ?? request.output_format)?.schema ?? forcedTool(body)?.input_schema,
    };
  },

  render({ text, calls, usage }, request) {
    const blocks = [
      ...(text === undefined ? [] : [{ type: 'text', text }]),
      ...calls.map((call) => ({ type: 'tool_use', id: newId('toolu'), ...flatCall(call, request) })),
    ];
    const ending = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn', stop_sequence: null };
    const message = { id: newId('msg'), type: 'message', role: 'assistant', model: request.model };
    const input = {
      input_tokens: usage.inputTokens - usage.cachedInputTokens - usage.cacheWriteTokens,
      cache_read_input_tokens: usage.cachedInputTokens,
      cache_creation_input_tokens: usage.cacheWriteTokens,
    };
    const opening = { content: [], stop_reason: null, stop_sequence: null, usage: { ...input, output_tokens: 1 } };
    const blockEvents = blocks.flatMap((block, index) => {
      const deltas =
        'text' in block
          ? halves(block.text).map((piece) => ({ type: 'text_delta', text: piece }))
          : halves(JSON.stringify(block.input)).map((piece) => ({ type: 'input_json_delta', partial_json: piece }));
      const empty = 'text' in block ? { text: '' } : { input: {} };
      return [
        { type: 'content_block_start', index, content_block: { ...block, ...empty } },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ];
    });
    return {
      body: { ...message, content: blocks, ...ending, usage: { ...input, output_tokens: usage.outputTokens } },
      events: [
        { type: 'message_start', message: { ...message, ...opening } },
        ...blockEvents,
        { type: 'message_delta', delta: ending, usage: { output_tokens: usage.outputTokens } },
        { type: 'message_stop' },
      ],
    };
  },
};
