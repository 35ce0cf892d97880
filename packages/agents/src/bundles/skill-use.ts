import { type AgentReport, SKILL_URL, type TranscriptPart } from '#core';

type ToolCall = Extract<TranscriptPart, { type: 'tool_call' }>;

/** Longer input is a file being written, not a command, and would only slow the patterns below. */
const MAX_COMMAND_LENGTH = 20_000;

/** A frontmatter's name, after any line number that the reading tool added. */
const NAME_LINE = /^[ \t\d:→]{0,16}name: {1,8}["']?([\p{L}\p{N}-]{1,64})["']?\r?$/gmu;
const INSTALLER =
  /\b(?:skills(?:@\S{1,40})?|gh\s+skill|(?:claude|codex)\s+plugins?)\s+(?:add|install)\s+(?:-\S{1,40}\s+){0,8}["']?([\w@][^\s"';&|]{0,300})/g;
const DOWNLOADER = /\b(?:curl|wget|git\s+clone|gh\s+repo\s+clone|degit)\b/;
const URL_IN_COMMAND = /\b(?:https?|git|ssh):\/\/[^\s"';&|)]{1,500}/g;

/** Which skills an agent opened, and which it fetched for itself, as its tool calls show. */
export function skillUse(transcript: TranscriptPart[]): Required<Pick<AgentReport, 'skillsLoaded' | 'skillsFetched'>> {
  const calls = transcript.filter((part) => part.type === 'tool_call');
  const succeeded = calls.filter(({ error }) => error === undefined);
  return {
    skillsLoaded: [...new Set([...succeeded.flatMap(loadedByTool), ...calls.flatMap(readFromFile)])],
    skillsFetched: [...new Set(succeeded.flatMap(fetchedBy))],
  };
}

function field(call: ToolCall, name: string): string {
  const value = call.input[name];
  return typeof value === 'string' ? value.slice(0, MAX_COMMAND_LENGTH) : '';
}

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);

function loadedByTool(call: ToolCall): string[] {
  if (call.name === 'Skill') return [field(call, 'skill').replace(/^\//, '')].filter(Boolean);
  return call.name === 'load_skill' || call.name === 'skill' ? [field(call, 'name')].filter(Boolean) : [];
}

/** Told from what came back, since a command can reach the file by a glob or a variable, or name it and not read it. */
function readFromFile(call: ToolCall): string[] {
  const target = /^read$/i.test(call.name) ? field(call, 'file_path') || field(call, 'filePath') : shellCommand(call);
  return target.includes('SKILL.md') ? captures(call.output ?? call.error ?? '', NAME_LINE) : [];
}

function fetchedBy(call: ToolCall): string[] {
  const command = shellCommand(call);
  const downloaded = DOWNLOADER.test(command) ? captures(command, URL_IN_COMMAND) : [];
  const urls = [...downloaded, field(call, 'url')].filter((url) => SKILL_URL.test(url));
  return [...captures(command, INSTALLER), ...urls];
}

const shellCommand = (call: ToolCall): string =>
  ['Bash', 'bash', 'shell'].includes(call.name) ? field(call, 'command') : '';
