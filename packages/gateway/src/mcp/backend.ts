import type { CallContext } from '#core';
import type { JsonObject } from '../json.ts';

export type ToolListing = JsonObject & { name: string };

/** An MCP server of any kind, as the gateway's endpoint sees it. */
export interface Backend {
  instructions?: string;
  /** Besides tools. */
  offers: ('prompts' | 'resources' | 'completions')[];
  tools(): ToolListing[];
  /** Throws `RpcError` for the server's own refusal, and `ProjectFault` when the server is lost. */
  request(method: string, params: JsonObject, call: CallContext): Promise<JsonObject>;
  close(): Promise<void>;
}

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INTERNAL_ERROR = -32603;

/** A JSON-RPC error. */
export class RpcError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

export function toolError(text: string): JsonObject {
  return { content: [{ type: 'text', text }], isError: true };
}
