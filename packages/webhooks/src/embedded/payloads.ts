import qs from 'qs';
import { type Hub, readPayload } from './hub.ts';
import { MAX_JSON_DEPTH, MAX_PAGE_SIZE } from './limits.ts';
import type { Message, RequestData } from './model/history.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `JSON.parse` with a limit on nesting, past which the code that walks or prints the value would overflow the stack. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  const nests = (member: unknown): member is object => typeof member === 'object' && member !== null;
  let level = [value].filter(nests);
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > MAX_JSON_DEPTH) throw new SyntaxError(`it nests more than ${MAX_JSON_DEPTH} levels deep`);
    level = level.flatMap((member) => Object.values(member).filter(nests));
  }
  return value;
}

export function parseQuery(text: string): Record<string, unknown> {
  return qs.parse(text, { arrayLimit: MAX_PAGE_SIZE, ignoreQueryPrefix: true });
}

export function isJsonType(headers: Record<string, string>): boolean {
  return /[/+]json\s*(;|$)/i.test(headers['content-type'] ?? '');
}

export function isFormType(headers: Record<string, string>): boolean {
  return /^application\/x-www-form-urlencoded/i.test(headers['content-type'] ?? '');
}

/** A JSON or form body as a value, and any other as text. */
export function parseBody(text: string, headers: Record<string, string>): unknown {
  if (isFormType(headers)) return parseQuery(text);
  try {
    return isJsonType(headers) ? parseJson(text) : text;
  } catch {
    return text;
  }
}

export function requestData(hub: Hub, { path, query, headers, payload }: Message): RequestData {
  return { path, query, parsed_query: parseQuery(query), headers, body: parseBody(readPayload(hub, payload), headers) };
}

/** Reads a body up to a limit. Past it the rest is drained unkept, so that the sender can still read our answer. */
export async function readBody(request: Request, maxBytes: number): Promise<{ bytes: Buffer; size: number }> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  return { bytes: Buffer.concat(size <= maxBytes ? chunks : []), size };
}
