import { z } from 'zod';
import { contentSchema, flatCall, halves, newId, resultOf, textsOf, type Wire } from './wire.ts';

const requestSchema = z.object({
  messages: z.array(z.object({ role: z.string(), content: contentSchema })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).default([]),
  response_format: z.object({ json_schema: z.object({ schema: z.unknown() }).optional() }).optional(),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
});

export const openAiError = (type: string, message: string) => ({ error: { type, code: type, message, param: null } });

/** OpenAI Chat Completions. */
export const chatWire: Wire = {
  errorBody: openAiError,
  errorEvent: openAiError,

  read(body) {
    const { messages, tools, response_format: format } = requestSchema.parse(body);
    return {
      turn: messages.filter(({ role }) => role === 'assistant').length,
      system: textsOf(messages, 'system', 'developer').join('\n'),
      prompt: textsOf(messages, 'user').join('\n'),
      tools: tools.map((tool) => tool.function.name),
      results: messages.filter(({ role }) => role === 'tool').map(({ content }) => resultOf(content)),
      schema: format?.json_schema?.schema,
    };
  },

  render({ text, calls, usage }, request) {
    const toolCalls = calls.map((call) => {
      const { name, input } = flatCall(call, request);
      return { id: newId('call'), type: 'function', function: { name, arguments: JSON.stringify(input) } };
    });
    const head = { id: newId('chatcmpl'), created: Math.floor(Date.now() / 1000), model: request.model };
    const reason = calls.length > 0 ? 'tool_calls' : 'stop';
    const counts = {
      prompt_tokens: usage.inputTokens,
      completion_tokens: usage.outputTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
      prompt_tokens_details: { cached_tokens: usage.cachedInputTokens, cache_write_tokens: usage.cacheWriteTokens },
      completion_tokens_details: { reasoning_tokens: usage.reasoningTokens },
    };
    const message = { role: 'assistant', content: text ?? null, ...(calls.length > 0 && { tool_calls: toolCalls }) };
    const chunk = (delta: object, finish: string | null = null) => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: finish }],
    });
    const callChunks = toolCalls.flatMap((call, index) => [
      chunk({ tool_calls: [{ ...call, index, function: { ...call.function, arguments: '' } }] }),
      ...halves(call.function.arguments).map((piece) =>
        chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
      ),
    ]);
    // Like the real service, a stream reports usage only when asked.
    const asked = requestSchema.parse(request.body).stream_options?.include_usage;
    return {
      body: {
        ...head,
        object: 'chat.completion',
        choices: [{ index: 0, message, finish_reason: reason }],
        usage: counts,
      },
      events: [
        chunk({ role: 'assistant', content: '' }),
        ...(text === undefined ? [] : halves(text).map((content) => chunk({ content }))),
        ...callChunks,
        chunk({}, reason),
        ...(asked ? [{ ...chunk({}), choices: [], usage: counts }] : []),
        '[DONE]',
      ],
    };
  },
};
