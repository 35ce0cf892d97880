import { z } from 'zod';

const unknownOr = z.number().nullable();

/** Unknown is null, never 0. `inputTokens` includes the tokens read from and written to the cache. */
export const usageSchema = z.object({
  inputTokens: unknownOr,
  outputTokens: unknownOr,
  cachedInputTokens: unknownOr,
  cacheWriteTokens: unknownOr,
  reasoningTokens: unknownOr,
  costUsd: unknownOr,
});
export type Usage = z.infer<typeof usageSchema>;

export const UNKNOWN_USAGE: Usage = {
  inputTokens: null,
  outputTokens: null,
  cachedInputTokens: null,
  cacheWriteTokens: null,
  reasoningTokens: null,
  costUsd: null,
};

const call = {
  /** 16 hex digits, which is also the call's span id. */
  id: z.string(),
  /** Milliseconds since the Unix epoch. */
  startedAt: z.number(),
  durationMs: z.number(),
};

const engineQuerySchema = z.object({
  queryId: z.string(),
  sql: z.string(),
  engineMs: unknownOr,
  rowsRead: unknownOr,
  error: z.string().optional(),
  /** A server sent it under an id of its own, so it was given to the call that was under way. */
  matchedByTime: z.boolean().optional(),
});
export type EngineQuery = z.infer<typeof engineQuerySchema>;

export const toolCallSchema = z.object({
  ...call,
  /** `mcp__<server>__<tool>`, or a built-in tool's own name. */
  name: z.string(),
  /** Null for a built-in tool. */
  server: z.string().nullable(),
  input: z.record(z.string(), z.unknown()),
  output: z.string(),
  isError: z.boolean(),
  queries: z.array(engineQuerySchema),
  notes: z.array(z.string()).optional(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

/** A request from the sandbox to the project's routes, or to a host on the web. */
export const httpCallSchema = z.object({
  ...call,
  target: z.enum(['project', 'web']),
  method: z.string(),
  /** A path and query for the project; a URL, or `host:port` for a tunnel, for the web. */
  url: z.string(),
  /** The start of the request's body. */
  body: z.string().optional(),
  status: z.number(),
  queries: z.array(engineQuerySchema),
  notes: z.array(z.string()).optional(),
});
export type HttpCall = z.infer<typeof httpCallSchema>;

export const modelCallSchema = z.object({
  ...call,
  /** `provider/id`. */
  model: z.string(),
  status: z.number(),
  /** Requests sent upstream, retries included. */
  attempts: z.number(),
  usage: usageSchema,
  finishReason: z.string().optional(),
  error: z.string().optional(),
});
export type ModelCall = z.infer<typeof modelCallSchema>;
