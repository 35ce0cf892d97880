import type { ToolCall } from '#core';

const MAX_PENALTY = 0.2;

// A bare status number is not enough: a database echoes the failed query, which may well filter on 503.
const NOT_THE_AGENTS_FAULT = new RegExp(
  [
    /\b(?:HTTP(?:\/[\d.]+)?|status code|responded with|returned)[ :]+(?:429|503|504)\b/,
    /too many requests|service unavailable|gateway time-?out|rate[ -]limit(?:ed| exceeded| reached)/,
    /ECONNREFUSED|ECONNRESET|ETIMEDOUT|connection (?:refused|reset|timed out|timeout)|socket hang up/,
    /too[ _]many[ _](?:simultaneous|concurrent)[ _]queries|stream (?:has been |was |is )?already consumed/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'i',
);

/** The share of tool calls that the agent got wrong, up to 0.2. Overload and lost connections are not its doing. */
export function toolErrorPenalty(calls: readonly ToolCall[]): number {
  const mistakes = calls.filter((call) => call.isError && !NOT_THE_AGENTS_FAULT.test(call.output));
  return mistakes.length === 0 ? 0 : Math.min(MAX_PENALTY, mistakes.length / calls.length);
}
