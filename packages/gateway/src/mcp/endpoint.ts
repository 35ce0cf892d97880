import { messageOf, ProjectFault, suggest } from '#core';
import { type Exchange, Refusal, sendJson } from '../exchange.ts';
import { newCallId } from '../journal.ts';
import { isObject, type JsonObject, objectOf, objectsOf, parseJson, textOf } from '../json.ts';
import { MAX_BATCHED_MESSAGES } from '../limits.ts';
import type { Trial } from '../trial.ts';
import {
  type Backend,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  PARSE_ERROR,
  RpcError,
  toolError,
} from './backend.ts';

/** Newest first. What the gateway passes on has the same shape in all of them. */
const PROTOCOL_VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];
const MAX_TOOL_NAME = 256;

const PASSED_ON = new Map<string, Backend['offers'][number]>([
  ['prompts/list', 'prompts'],
  ['prompts/get', 'prompts'],
  ['resources/list', 'resources'],
  ['resources/templates/list', 'resources'],
  ['resources/read', 'resources'],
  ['completion/complete', 'completions'],
]);

interface Served {
  trial: Trial;
  name: string;
  backend: Backend;
}

/** Serves one server as stateless streamable HTTP: every POST gets a JSON reply, and there is no stream to GET. */
export async function serveMcp(served: Served, { request, response, body, signal }: Exchange): Promise<void> {
  if (request.method !== 'POST') {
    response.writeHead(405, { allow: 'POST' }).end();
    return;
  }
  const sent = parseJson((await body()).toString());
  if (sent === undefined) return sendJson(response, 400, failure(null, PARSE_ERROR, 'The body is not JSON.'));
  if (Array.isArray(sent) && sent.length > MAX_BATCHED_MESSAGES) {
    throw new Refusal(413, `Send at most ${MAX_BATCHED_MESSAGES} messages at once.`);
  }
  const replies: JsonObject[] = [];
  for (const message of Array.isArray(sent) ? sent : [sent]) {
    if (!isObject(message) || typeof message.method !== 'string') {
      return sendJson(response, 400, failure(null, INVALID_REQUEST, 'Send a JSON-RPC request.'));
    }
    if (message.id === undefined) continue;
    try {
      const result = await answer(served, message.method, objectOf(message.params), signal);
      replies.push({ jsonrpc: '2.0', id: message.id, result });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (error instanceof ProjectFault) served.trial.end({ reason: 'fault', message: error.message });
      replies.push(failure(message.id, error instanceof RpcError ? error.code : INTERNAL_ERROR, messageOf(error)));
    }
  }
  if (replies.length === 0) response.writeHead(202).end();
  else sendJson(response, 200, Array.isArray(sent) ? replies : replies[0]);
}

function failure(id: unknown, code: number, message: string): JsonObject {
  return { jsonrpc: '2.0', id, error: { code, message } };
}

async function answer(served: Served, method: string, params: JsonObject, signal: AbortSignal): Promise<JsonObject> {
  const { trial, name, backend } = served;
  if (method === 'tools/call') return callTool(served, params, signal);
  if (method === 'tools/list') return { tools: backend.tools() };
  if (method === 'ping') return {};
  if (method === 'initialize') {
    return {
      protocolVersion: PROTOCOL_VERSIONS.find((known) => known === params.protocolVersion) ?? PROTOCOL_VERSIONS[0],
      capabilities: Object.fromEntries(['tools', ...backend.offers].map((capability) => [capability, {}])),
      serverInfo: { name, version: '1.0.0' },
      instructions: backend.instructions,
    };
  }
  const needed = PASSED_ON.get(method);
  if (!needed || !backend.offers.includes(needed)) throw new RpcError(METHOD_NOT_FOUND, 'Method not found');
  return backend.request(method, params, trial.journal.contextFor({ id: newCallId(), queries: [] }, true, signal));
}

async function callTool({ trial, name, backend }: Served, params: JsonObject, signal: AbortSignal) {
  const { journal } = trial;
  const tool = (textOf(params.name) ?? '').slice(0, MAX_TOOL_NAME);
  const call = journal.begin(journal.toolCalls, (timed) => ({
    ...timed,
    name: `mcp__${name}__${tool}`,
    server: name,
    input: journal.clipInput(objectOf(params.arguments)),
    output: 'The call had not ended when the agent did.',
    isError: true,
    queries: [],
  }));
  try {
    const known = backend.tools().map((listing) => listing.name);
    const result = known.includes(tool)
      ? await backend.request('tools/call', { ...params, name: tool }, journal.contextFor(call, true, signal))
      : toolError(`There is no tool named "${tool}"; ${suggest(tool, known)}`);
    call.output = journal.clip(outputOf(result));
    call.isError = result.isError === true;
    return result;
  } catch (error) {
    call.output = journal.clip(messageOf(error));
    throw error;
  } finally {
    journal.end(call);
  }
}

function outputOf({ content, structuredContent }: JsonObject): string {
  const parts = objectsOf(content).map(
    (part) => textOf(part.text) ?? textOf(objectOf(part.resource).text) ?? `[${part.type}]`,
  );
  return parts.length > 0 ? parts.join('\n') : (JSON.stringify(structuredContent) ?? '');
}
