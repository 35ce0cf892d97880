import { z } from 'zod';
import { openAiError } from './chat.ts';
import { callItem } from './codex-calls.ts';
import { contentSchema, halves, newId, resultOf, textsOf, type Wire } from './wire.ts';

const toolSchema = z.object({
  type: z.string().default('function'),
  name: z.string().optional(),
  tools: z.array(z.object({ name: z.string() })).optional(),
});

const itemSchema = z.object({
  type: z.string().default('message'),
  role: z.string().optional(),
  content: contentSchema,
  output: contentSchema,
  tools: z.array(toolSchema).default([]),
});
type Item = z.infer<typeof itemSchema>;

const requestSchema = z.object({
  instructions: contentSchema,
  input: z.preprocess(
    (input) => (typeof input === 'string' ? [{ role: 'user', content: input }] : input),
    z.array(itemSchema),
  ),
  tools: z.array(toolSchema).default([]),
  text: z.object({ format: z.object({ schema: z.unknown().optional() }).optional() }).nullish(),
});

/** The lines, such as the time taken, that Codex puts before a tool's output. */
const CODEX_PREAMBLE = /^(?:Script \w+|Chunk ID|Wall time)[^\n]*\n(?:[^\n]*\n){0,5}?Output:\s*/;

function isModels(item: Item | undefined): boolean {
  return item !== undefined && (item.role === 'assistant' || /_call$|^(reasoning|item_reference)$/.test(item.type));
}

/** Codex hands a model an MCP result as its list of parts, in JSON. */
function unwrapped(output: string): string {
  const text = output.replace(CODEX_PREAMBLE, '');
  const parts = z
    .array(z.object({ type: z.literal('text'), text: z.string() }))
    .min(1)
    .safeParse(resultOf(text).json);
  return parts.success ? contentSchema.parse(parts.data) : text;
}

type Event = Record<string, unknown>;

function textEvents(text: string, index: number): { item: object; events: Event[] } {
  const part = { type: 'output_text', text, annotations: [] };
  const item = { type: 'message', id: newId('msg'), role: 'assistant', status: 'completed', content: [part] };
  const at = { item_id: item.id, output_index: index, content_index: 0 };
  const events = [
    { type: 'response.output_item.added', output_index: index, item: { ...item, status: 'in_progress', content: [] } },
    { type: 'response.content_part.added', ...at, part: { ...part, text: '' } },
    ...halves(text).map((delta) => ({ type: 'response.output_text.delta', ...at, delta })),
    { type: 'response.output_text.done', ...at, text },
    { type: 'response.content_part.done', ...at, part },
    { type: 'response.output_item.done', output_index: index, item },
  ];
  return { item, events };
}

function callEvents(call: ReturnType<typeof callItem>, index: number): { item: object; events: Event[] } {
  const item = { ...call, id: newId('fc'), call_id: newId('call'), status: 'completed' };
  const done = { type: 'response.output_item.done', output_index: index, item };
  if (call.type === 'tool_search_call') return { item, events: [done] };
  const [field, stem, value] =
    call.type === 'function_call'
      ? ['arguments', 'response.function_call_arguments', call.arguments]
      : ['input', 'response.custom_tool_call_input', call.input];
  const at = { item_id: item.id, output_index: index };
  const events = [
    { type: 'response.output_item.added', output_index: index, item: { ...item, status: 'in_progress', [field]: '' } },
    ...halves(value).map((delta) => ({ type: `${stem}.delta`, ...at, delta })),
    { type: `${stem}.done`, ...at, [field]: value },
    done,
  ];
  return { item, events };
}

/** OpenAI Responses. */
export const responsesWire: Wire = {
  errorBody: openAiError,
  errorEvent: (code, message) => ({
    type: 'response.failed',
    sequence_number: 0,
    response: { id: newId('resp'), object: 'response', status: 'failed', error: { code, message } },
  }),

  read(body) {
    const { instructions, input, tools, text } = requestSchema.parse(body);
    return {
      turn: input.filter((item, i) => isModels(item) && !isModels(input[i - 1])).length,
      system: [instructions, ...textsOf(input, 'system', 'developer')].join('\n').trim(),
      prompt: textsOf(input, 'user').join('\n'),
      tools: [...tools, ...input.flatMap((item) => item.tools)].flatMap(
        (tool) => tool.tools?.map(({ name }) => `${tool.name}.${name}`) ?? tool.name ?? tool.type,
      ),
      results: input
        .filter(({ type }) => type.endsWith('_call_output'))
        .map(({ output }) => resultOf(unwrapped(output))),
      schema: text?.format?.schema,
    };
  },

  render({ text, calls, usage }, request) {
    const said = text === undefined ? [] : [textEvents(text, 0)];
    const outputs = [...said, ...calls.map((call, i) => callEvents(callItem(call, request), said.length + i))];
    const head = {
      id: newId('resp'),
      object: 'response',
      created_at: Math.floor(Date.now() / 1000),
      model: request.model,
    };
    const body = {
      ...head,
      status: 'completed',
      output: outputs.map(({ item }) => item),
      usage: {
        input_tokens: usage.inputTokens,
        output_tokens: usage.outputTokens,
        total_tokens: usage.inputTokens + usage.outputTokens,
        input_tokens_details: { cached_tokens: usage.cachedInputTokens, cache_write_tokens: usage.cacheWriteTokens },
        output_tokens_details: { reasoning_tokens: usage.reasoningTokens },
      },
    };
    const events = [
      { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
      ...outputs.flatMap((output) => output.events),
      { type: 'response.completed', response: body },
    ];
    return { body, events: events.map((event, i) => ({ ...event, sequence_number: i })) };
  },
};
