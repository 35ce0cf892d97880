export type Protocol = 'messages' | 'responses' | 'chat';

/** A tool call, which the server spells in the way that the calling agent expects. */
export type ScriptedCall =
  /** A tool of an MCP server, or with no `server`, a tool by its exact name. */
  | { server?: string; tool: string; input?: Record<string, unknown> }
  | { shell: string }
  /** Loads a skill by name. */
  | { skill: string };

/** `inputTokens` includes the tokens read from and written to the cache, and `outputTokens` the reasoning. */
export interface ScriptedUsage {
  inputTokens: number;
  outputTokens: number;
  cachedInputTokens: number;
  cacheWriteTokens: number;
  reasoningTokens: number;
}

export type ScriptedFault =
  /** An HTTP error. `type` defaults to what the provider sends with that status. */
  | { status: number; type?: string; message?: string; headers?: Record<string, string> }
  /** An error event of this type inside a 200, before any content unless `midway`. */
  | { event: string; message?: string; midway?: boolean }
  /** The connection is dropped, before any content or after some. */
  | { cut: 'early' | 'midway' };

/** One reply of the model. */
export interface Turn {
  text?: string;
  calls?: ScriptedCall[];
  /** The answer to a structured call, such as a judge makes. */
  json?: unknown;
  /** Defaults to 100 tokens in and 20 out. */
  usage?: Partial<ScriptedUsage>;
  delayMs?: number;
  /** Sent in place of the reply, every time. */
  fault?: ScriptedFault;
  /** Sent in place of the reply on the first attempts, one each. */
  faults?: ScriptedFault[];
}

export interface ToolResult {
  /** Without the wrapping that the agent adds. */
  text: string;
  /** The text parsed, when it is JSON. */
  json: unknown;
}

/** What a request says, in one shape for all three protocols. */
export interface Conversation {
  /** How many replies it already holds, so 0 on an agent's first call. */
  turn: number;
  /** All system and developer text. */
  system: string;
  /** All the user's text. */
  prompt: string;
  /** The names of the tools on offer. One in a namespace is `<namespace>.<name>`. */
  tools: string[];
  /** The result of each tool call so far, oldest first. */
  results: ToolResult[];
  /** The JSON Schema of a structured call. */
  schema?: unknown;
}

export interface ModelRequest extends Conversation {
  protocol: Protocol;
  path: string;
  headers: Record<string, string | string[] | undefined>;
  body: Record<string, unknown>;
  model: string;
  stream: boolean;
  /** How many requests held this same conversation before. */
  attempt: number;
  /** Set once the server has answered. `usage` is null when the reply was not sent whole. */
  sent?: { turn: Turn; fault?: ScriptedFault; usage: ScriptedUsage | null };
}

/** Each conversation goes through a list from its start, so one server can drive many trials at once. */
export type Script = Turn[] | ((request: ModelRequest) => Turn | Promise<Turn>);
