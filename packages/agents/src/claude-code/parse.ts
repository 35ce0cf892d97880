import { z } from 'zod';
import type { AgentOutput, AgentReport, TranscriptPart } from '#core';
import { skillUse } from '../bundles/skill-use.ts';
import { cutShort, type Ending, failedModelCall } from '../endings.ts';
import { readEvents } from '../read-events.ts';
import { resultTextSchema, toolInputSchema } from '../tool-result.ts';

const blockSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('thinking'), thinking: z.string() }),
  z.object({ type: z.literal('redacted_thinking') }),
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: toolInputSchema }),
  z.object({
    type: z.literal('tool_result'),
    tool_use_id: z.string(),
    content: resultTextSchema.default(''),
    is_error: z.boolean().nullish(),
  }),
]);

const messageSchema = z.object({
  type: z.enum(['assistant', 'user']),
  message: z.object({
    model: z.string().optional(),
    content: z.union([z.string().transform((text) => [{ type: 'text', text }]), z.array(z.unknown())]),
  }),
  parent_tool_use_id: z.string().nullish(),
});

const systemSchema = z.object({
  type: z.literal('system'),
  subtype: z.string(),
  mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).default([]),
  plugin_errors: z.array(z.object({ message: z.string() })).default([]),
});

const resultSchema = z.object({
  type: z.literal('result'),
  is_error: z.boolean(),
  terminal_reason: z.string().nullish(),
  result: z.string().nullish(),
});

const eventSchema = z.discriminatedUnion('type', [messageSchema, systemSchema, resultSchema]);

/** Progress reports whose outcome the transcript shows anyway. */
const BOOKKEEPING =
  /^(init|api_retry|status|thinking_tokens|background_tasks_changed|task_\w+|hook_(started|progress))$/;

/** Reads the `stream-json` output of Claude Code. */
export function parseClaudeCode(output: AgentOutput): AgentReport {
  const calls = new Map<string, Extract<TranscriptPart, { type: 'tool_call' }>>();
  const seen: { init?: z.infer<typeof systemSchema>; result?: z.infer<typeof resultSchema>; lastText?: string } = {};

  function readBlock(raw: unknown, event: z.infer<typeof messageSchema>, at: number): TranscriptPart[] {
    const { data: block } = blockSchema.safeParse(raw);
    switch (block?.type) {
      case 'text': {
        // The CLI words its own errors as messages from a model named <synthetic>.
        const fromModel = event.type === 'assistant' && event.message.model !== '<synthetic>';
        if (fromModel && !event.parent_tool_use_id) seen.lastText = block.text;
        return [{ type: 'message', role: fromModel ? 'assistant' : 'system', content: block.text, at }];
      }
      case 'thinking':
        return block.thinking === '' ? [] : [{ type: 'reasoning', content: block.thinking, at }];
      case 'redacted_thinking':
        return [];
      case 'tool_use': {
        const call = { type: 'tool_call', name: block.name, input: block.input, at } as const;
        calls.set(block.id, call);
        return [call];
      }
      case 'tool_result': {
        const call = calls.get(block.tool_use_id);
        if (!call) break;
        call[block.is_error ? 'error' : 'output'] = block.content;
        call.endedAt = at;
        return [];
      }
    }
    return [{ type: 'unknown', raw: JSON.stringify(raw), at }];
  }

  const transcript = readEvents(output.lines, eventSchema, (event, at) => {
    if (event.type === 'result') {
      seen.result = event;
      return [];
    }
    if (event.type !== 'system') return event.message.content.flatMap((block) => readBlock(block, event, at));
    if (event.subtype === 'init') seen.init ??= event;
    return BOOKKEEPING.test(event.subtype) ? [] : undefined;
  });

  const { init, result, lastText = '' } = seen;
  const ending = result ? endingOf(result) : cutShort('Claude Code', init !== undefined, output);
  return {
    answer: result?.is_error === false ? (result.result ?? lastText) : lastText,
    transcript,
    stop: ending.stop,
    fault: (init && setupFault(init)) ?? ending.fault,
    ...skillUse(transcript),
  };
}

/** The CLI goes on without a server or plugin that did not load, and exits 0. */
function setupFault({ mcp_servers, plugin_errors }: z.infer<typeof systemSchema>): string | undefined {
  const broken = mcp_servers.find(({ status }) => status === 'failed' || status === 'needs-auth');
  if (broken) return `Claude Code could not connect to the MCP server "${broken.name}" (${broken.status})`;
  return plugin_errors[0]?.message;
}

/** `subtype` is `success` even after an API error, so it is not read. */
function endingOf({ is_error, terminal_reason, result }: z.infer<typeof resultSchema>): Ending {
  if (terminal_reason === 'max_turns') return { stop: 'max_turns' };
  if (!is_error) return { stop: 'completed' };
  return terminal_reason === 'api_error' ? failedModelCall(result ?? 'no reason given') : { stop: 'crashed' };
}
