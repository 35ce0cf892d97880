import type { AgentReport, TranscriptPart } from '#core';

type ToolCall = Extract<TranscriptPart, { type: 'tool_call' }>;

/** Longer input is a file being written, not a command, and would only slow the patterns below. */
const MAX_COMMAND_LENGTH = 20_000;

const SKILL_FILE = /(?:^|\/)skills\/(?:\.system\/)?([\p{L}\p{N}_-]{1,64})\/SKILL\.md/gu;
const INSTALLER =
  /\b(?:skills(?:@\S{1,40})?|gh\s+skill|(?:claude|codex)\s+plugins?)\s+(?:add|install)\s+(?:-\S{1,40}\s+){0,8}["']?([\w@][^\s"';&|]{0,300})/g;
const DOWNLOADER = /\b(?:curl|wget|git\s+clone|gh\s+repo\s+clone|degit)\b/;
const URL_IN_COMMAND = /\b(?:https?|git|ssh):\/\/[^\s"';&|)]{1,500}/g;
/** A skill file, a published index of skills, or a repository named for them. A docs page about skills is not one. */
const SKILL_URL =
  /\/SKILL\.md\b|\/\.well-known\/(?:agent-)?skills\b|[-/]skills\.git\b|(?:github|gitlab)\w*\.com\/[^/]+\/[\w.-]*skills\b/i;

/** Which skills an agent opened, and which it fetched for itself, as its successful tool calls show. */
export function skillUse(transcript: TranscriptPart[]): Required<Pick<AgentReport, 'skillsLoaded' | 'skillsFetched'>> {
  const calls = transcript.filter((part): part is ToolCall => part.type === 'tool_call' && part.error === undefined);
  return { skillsLoaded: [...new Set(calls.flatMap(loadedBy))], skillsFetched: [...new Set(calls.flatMap(fetchedBy))] };
}

function field(call: ToolCall, name: string): string {
  const value = call.input[name];
  return typeof value === 'string' ? value.slice(0, MAX_COMMAND_LENGTH) : '';
}

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);

function loadedBy(call: ToolCall): string[] {
  if (call.name === 'Skill') return [field(call, 'skill').replace(/^\//, '')].filter(Boolean);
  if (call.name === 'load_skill') return [field(call, 'name')].filter(Boolean);
  const read = call.name === 'Read' ? field(call, 'file_path') : shellCommand(call).replace(URL_IN_COMMAND, '');
  return captures(read.replace(/[\s"']/g, '/'), SKILL_FILE);
}

function fetchedBy(call: ToolCall): string[] {
  const command = shellCommand(call);
  const downloaded = DOWNLOADER.test(command) ? captures(command, URL_IN_COMMAND) : [];
  const urls = [...downloaded, field(call, 'url')].filter((url) => SKILL_URL.test(url));
  return [...captures(command, INSTALLER), ...urls];
}

const shellCommand = (call: ToolCall): string => (['Bash', 'shell'].includes(call.name) ? field(call, 'command') : '');
