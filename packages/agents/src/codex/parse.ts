import { z } from 'zod';
import type { AgentOutput, AgentReport, TranscriptPart } from '#core';
import { skillUse } from '../bundles/skill-use.ts';
import { cutShort, type Ending, failedModelCall } from '../endings.ts';
import { readEvents } from '../read-events.ts';
import { resultTextSchema, toolInputSchema } from '../tool-result.ts';

const id = z.string();
const status = z.string().optional();
const failure = z.object({ message: z.string() });

const itemSchema = z.discriminatedUnion('type', [
  z.object({ id, type: z.enum(['agent_message', 'reasoning']), text: z.string() }),
  z.object({ id, type: z.literal('error'), message: z.string() }),
  z.object({ id, type: z.literal('command_execution'), status, command: z.string(), aggregated_output: z.string() }),
  z.object({ id, type: z.literal('file_change'), status, changes: z.array(z.unknown()) }),
  z.object({ id, type: z.literal('web_search'), query: z.string(), action: toolInputSchema }),
  z.object({ id, type: z.literal('todo_list'), items: z.array(z.unknown()) }),
  z.object({ id, type: z.literal('collab_tool_call'), status, tool: z.string(), prompt: z.string().nullish() }),
  z.object({
    id,
    type: z.literal('mcp_tool_call'),
    status,
    server: z.string(),
    tool: z.string(),
    arguments: toolInputSchema,
    result: z.object({ content: resultTextSchema }).nullish(),
    error: failure.nullish(),
  }),
]);
type Item = z.infer<typeof itemSchema>;

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['thread.started', 'turn.started', 'turn.completed']) }),
  z.object({ type: z.enum(['item.started', 'item.updated', 'item.completed']), item: itemSchema }),
  z.object({ type: z.literal('turn.failed'), error: failure }),
  z.object({ type: z.literal('error'), message: z.string() }),
]);

/** Reads the output of `codex exec --json`. */
export function parseCodex(output: AgentOutput): AgentReport {
  const parts = new Map<string, TranscriptPart>();
  const seen: { began?: true; ending?: Ending; answer?: string } = {};

  /** An item is printed when it starts and again when it ends, and keeps its place and its starting time. */
  function readItem(item: Item, ended: boolean, at: number): TranscriptPart[] {
    if (item.type === 'agent_message') seen.answer = item.text;
    const part = partOf(item, ended ? at : undefined);
    const earlier = parts.get(item.id);
    if (earlier?.type === part.type) {
      Object.assign(earlier, part);
      return [];
    }
    part.at = at;
    parts.set(item.id, part);
    return [part];
  }

  const transcript = readEvents(output.lines, eventSchema, (event, at) => {
    if ('item' in event) return readItem(event.item, event.type === 'item.completed', at);
    if (event.type === 'error') return [{ type: 'message', role: 'system', content: event.message, at }];
    if (event.type === 'turn.started') seen.began = true;
    if (event.type === 'turn.completed') seen.ending = { stop: 'completed' };
    if (event.type === 'turn.failed') seen.ending = failedModelCall(event.error.message);
    return [];
  });

  const ending = seen.ending ?? cutShort('Codex', seen.began ?? false, output);
  return { answer: seen.answer ?? '', transcript, ...ending, ...skillUse(transcript) };
}

function partOf(item: Item, endedAt: number | undefined): TranscriptPart {
  const call = (name: string, input: Record<string, unknown>, text = ''): TranscriptPart => {
    if (endedAt === undefined) return { type: 'tool_call', name, input };
    const failed = 'status' in item && item.status !== undefined && item.status !== 'completed';
    return { type: 'tool_call', name, input, endedAt, ...(failed ? { error: text } : { output: text }) };
  };
  switch (item.type) {
    case 'agent_message':
      return { type: 'message', role: 'assistant', content: item.text };
    case 'reasoning':
      return { type: 'reasoning', content: item.text };
    case 'error':
      return { type: 'message', role: 'system', content: item.message };
    case 'command_execution':
      return call('shell', { command: item.command }, item.aggregated_output);
    case 'file_change':
      return call('apply_patch', { changes: item.changes });
    case 'web_search':
      return call('web_search', { query: item.query, ...item.action });
    case 'todo_list':
      return call('update_plan', { items: item.items });
    case 'collab_tool_call':
      return call(item.tool, item.prompt ? { prompt: item.prompt } : {});
    case 'mcp_tool_call': {
      // Its own tools for MCP resources are printed as if a server had them.
      const builtin = /^(list|read)_mcp_resource/.test(item.tool);
      const name = builtin ? item.tool : `mcp__${item.server}__${item.tool}`;
      return call(name, item.arguments, item.error?.message ?? item.result?.content);
    }
  }
}
