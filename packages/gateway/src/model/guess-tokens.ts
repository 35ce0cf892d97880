import type { TokenCounts } from './prices.ts';

const CHARS_PER_TOKEN = 4;
/** Most of a stream's bytes are framing. */
const STREAM_BYTES_PER_TOKEN = 30;
/** Agent CLIs allow ten times as much, and seldom use it. */
const LONG_REPLY_TOKENS = 4096;

/** The tokens of a call that reported none, from its sizes. */
export function guessFromSizes(request: string, replyBytes: number, isStream: boolean): TokenCounts {
  return {
    inputTokens: Math.ceil(request.length / CHARS_PER_TOKEN),
    outputTokens: Math.ceil(replyBytes / (isStream ? STREAM_BYTES_PER_TOKEN : CHARS_PER_TOKEN)),
  };
}

/** The tokens of a call that has no reply yet. It errs high: nothing is cached, and the reply is long. */
export function guessBeforeReply(request: string): TokenCounts {
  const allowed = Number(/"max_(?:completion_|output_)?tokens":(\d+)/.exec(request)?.[1] ?? LONG_REPLY_TOKENS);
  return { ...guessFromSizes(request, 0, false), outputTokens: Math.min(allowed, LONG_REPLY_TOKENS) };
}
