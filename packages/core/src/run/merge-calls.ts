import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { GatewayLog } from '../contracts/gateway.ts';
import type { HttpCall, ToolCall } from '../records/calls.ts';
import type { TranscriptPart } from '../records/transcript.ts';
import type { TrialRecord } from '../records/trial-record.ts';

type CallPart = Extract<TranscriptPart, { type: 'tool_call' }>;

const MAX_PART_CHARS = 200_000;

export function clip(text: string, most: number = MAX_PART_CHARS): string {
  return text.length <= most ? text : `${text.slice(0, most)}\n[cut: ${text.length - most} more characters]`;
}

function clipPart(part: TranscriptPart): TranscriptPart {
  if (part.type === 'unknown') return { ...part, raw: clip(part.raw) };
  if (part.type !== 'tool_call') return { ...part, content: clip(part.content) };
  return { ...part, output: part.output && clip(part.output), error: part.error && clip(part.error) };
}

const timesOf = (call: ToolCall | HttpCall) => ({
  callId: call.id,
  at: call.startedAt,
  endedAt: call.startedAt + call.durationMs,
});

/** The CLIs print `_` for any character that a model's tool name may not hold. */
const asPrinted = (name: string): string => name.replace(/[^\w-]/g, '_');

function partOfToolCall(call: ToolCall): CallPart {
  const result = call.isError ? { error: call.output } : { output: call.output };
  return { type: 'tool_call', name: call.name, input: call.input, ...result, ...timesOf(call) };
}

function partOfHttpCall(call: HttpCall): CallPart {
  const result = { [call.status >= 400 ? 'error' : 'output']: `HTTP ${call.status}` };
  const input = call.body ? { body: call.body } : {};
  return { type: 'tool_call', name: `${call.method} ${call.url}`, input, ...result, ...timesOf(call) };
}

/** A call that only the agent saw, such as one to its shell. Its times are when the agent printed its start and end. */
function toolCallOfPart(part: CallPart, startedAt: number): ToolCall {
  return {
    id: randomBytes(8).toString('hex'),
    startedAt,
    durationMs: Math.max(0, (part.endedAt ?? startedAt) - startedAt),
    name: part.name,
    server: /^mcp__(.+?)__/.exec(part.name)?.[1] ?? null,
    input: part.input,
    output: part.error ?? part.output ?? '',
    isError: part.error !== undefined,
    queries: [],
  };
}

/** Joins what the agent printed with what the gateway saw, so that each call appears once, with the gateway's timings. */
export function mergeCalls(
  printed: TranscriptPart[],
  log: Pick<GatewayLog, 'toolCalls' | 'httpCalls'>,
  { showHttpCalls }: { showHttpCalls: boolean },
): Pick<TrialRecord, 'transcript' | 'toolCalls' | 'toolUse'> {
  const unclaimed = new Map<string, ToolCall[]>();
  for (const call of log.toolCalls) {
    const calls = unclaimed.get(asPrinted(call.name)) ?? [];
    calls.push(call);
    unclaimed.set(asPrinted(call.name), calls);
  }
  const toolCalls = [...log.toolCalls];

  let clock = 0;
  const timeline = printed.map(clipPart).map((part) => {
    clock = Math.max(clock, part.at ?? clock);
    if (part.type !== 'tool_call') return { part, order: clock };
    const candidates = unclaimed.get(asPrinted(part.name)) ?? [];
    const same = candidates.findIndex((call) => isDeepStrictEqual(call.input, part.input));
    // A call that failed may never have left the agent, so it claims only an exact match.
    const [seen] = same >= 0 || part.error === undefined ? candidates.splice(Math.max(same, 0), 1) : [];
    const call = seen ?? toolCallOfPart(part, part.at ?? clock);
    if (!seen) toolCalls.push(call);
    return { part: { ...part, name: call.name, ...timesOf(call) }, order: clock };
  });
  const unprinted = [
    ...[...unclaimed.values()].flat().map(partOfToolCall),
    ...(showHttpCalls ? log.httpCalls.map(partOfHttpCall) : []),
  ];
  const [opening, ...rest] = timeline;
  const ordered = [...unprinted.map((part) => ({ part, order: Math.floor(part.at ?? 0) })), ...rest].sort(
    (a, b) => a.order - b.order,
  );

  const byServer = new Map<string, number>();
  for (const { server } of toolCalls) if (server !== null) byServer.set(server, (byServer.get(server) ?? 0) + 1);
  return {
    transcript: [...(opening ? [opening] : []), ...ordered].map(({ part }) => part),
    toolCalls: toolCalls.sort((a, b) => a.startedAt - b.startedAt),
    toolUse: {
      calls: toolCalls.length,
      errors: toolCalls.filter((call) => call.isError).length,
      byServer: Object.fromEntries(byServer),
    },
  };
}
