import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Conversation, ModelRequest, ScriptedCall, ScriptedUsage, ToolResult } from './script.ts';

export interface Reply {
  text: string | undefined;
  calls: ScriptedCall[];
  usage: ScriptedUsage;
}

/** A reply in both of its forms. Of its events, the first holds no content, and the first three leave it unfinished. */
export interface Rendered {
  body: object;
  events: (Record<string, unknown> | '[DONE]')[];
}

/** How one protocol is read and written. */
export interface Wire {
  read(body: unknown): Conversation;
  render(reply: Reply, request: ModelRequest): Rendered;
  errorBody(type: string, message: string): object;
  errorEvent(type: string, message: string): Record<string, unknown>;
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

/** A string or a list of parts, read as its text. */
export const contentSchema = z
  .union([z.string(), z.array(z.looseObject({ text: z.string().optional() }))])
  .nullish()
  .transform((content) =>
    Array.isArray(content) ? content.flatMap(({ text }) => text ?? []).join('\n') : (content ?? ''),
  );

export function resultOf(text: string): ToolResult {
  try {
    return { text, json: JSON.parse(text) };
  } catch {
    return { text, json: undefined };
  }
}

export function textsOf(messages: { role?: string; content: string }[], ...roles: string[]): string[] {
  return messages.flatMap(({ role = '', content }) => (roles.includes(role) && content ? content : []));
}

/** Two pieces, so that a client has to join deltas. */
export function halves(text: string): string[] {
  const characters = [...text];
  const middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')];
}

/** How Claude Code, OpenCode and the tools-only agent name a call. */
export function flatCall(call: ScriptedCall, { tools }: Conversation): { name: string; input: object } {
  if ('shell' in call) return { name: tools.includes('bash') ? 'bash' : 'Bash', input: { command: call.shell } };
  if ('skill' in call) {
    const byName = ['load_skill', 'skill'].find((name) => tools.includes(name));
    if (byName) return { name: byName, input: { name: call.skill } };
    return { name: 'Skill', input: { skill: call.skill } };
  }
  const name = call.server === undefined ? call.tool : `mcp__${call.server}__${call.tool}`.replace(/[^\w-]/g, '_');
  return { name, input: call.input ?? {} };
}
