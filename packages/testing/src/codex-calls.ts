import type { Conversation, ScriptedCall } from './script.ts';
import { flatCall } from './wire.ts';

export type CallItem =
  | { type: 'custom_tool_call'; name: string; input: string }
  | { type: 'tool_search_call'; execution: 'client'; arguments: object }
  | { type: 'function_call'; name: string; namespace?: string; arguments: string };

const identifier = (name: string): string => name.replace(/\W/g, '_');

/** Codex has no tool for skills: a model reads the file. */
function readSkill(name: string): ScriptedCall {
  const quoted = `'${name.replaceAll("'", `'\\''`)}'`;
  const folders = ['.agents', '.codex', '~/.agents', '~/.codex'];
  return { shell: `cat ${folders.map((folder) => `${folder}/skills/${quoted}/SKILL.md`).join(' ')} 2>/dev/null; true` };
}

/** Codex holds back the schemas of MCP tools until the model searches for them. */
const isSearch = (call: ScriptedCall): boolean =>
  'tool' in call && call.tool === 'tool_search' && call.server === undefined;

/** In code mode, the model's one tool runs JavaScript that calls the others. */
function scriptFor(call: Exclude<ScriptedCall, { skill: string }>): string {
  if ('shell' in call) return `text((await tools.exec_command(${JSON.stringify({ cmd: call.shell })})).output)`;
  const input = JSON.stringify(call.input ?? {});
  if (isSearch(call)) return `text(ALL_TOOLS.filter((tool) => JSON.stringify(tool).includes((${input}).query)))`;
  if (call.server === undefined) return `text(await tools.${identifier(call.tool)}(${input}))`;
  const name = identifier(`mcp__${call.server}__${call.tool}`);
  return `text((await tools.${name}(${input})).content.map((part) => part.text).join('\\n'))`;
}

/** A call as a Responses client wants it: Codex in code mode, Codex with plain tools, or any other. */
export function callItem(call: ScriptedCall, conversation: Conversation): CallItem {
  const { tools } = conversation;
  const offered = (name: string): boolean => tools.some((tool) => tool === name || tool === `functions.${name}`);
  const flat = flatCall(call, conversation);
  const plain: CallItem = { type: 'function_call', name: flat.name, arguments: JSON.stringify(flat.input) };
  if ('skill' in call) return offered(flat.name) ? plain : callItem(readSkill(call.skill), conversation);
  if (isSearch(call) && offered(flat.name))
    return { type: 'tool_search_call', execution: 'client', arguments: flat.input };
  if (offered(flat.name)) return plain;
  if (offered('exec')) return { type: 'custom_tool_call', name: 'exec', input: scriptFor(call) };
  if ('shell' in call) return { ...plain, name: 'exec_command', arguments: JSON.stringify({ cmd: call.shell }) };
  if (call.server === undefined) return plain;
  return { ...plain, namespace: identifier(`mcp__${call.server}`), name: identifier(call.tool) };
}
