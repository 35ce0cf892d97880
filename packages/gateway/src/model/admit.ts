import type { IncomingHttpHeaders } from 'node:http';
import { type GatewayRequest, lacksReasoning, type Model, type ModelProvider, modelName } from '#core';
import { Refusal } from '../exchange.ts';
import { isObject, type JsonObject, objectOf, objectsOf, parseJson, textOf } from '../json.ts';
import { CHAT_ROUTE, type Route } from './protocols.ts';

const MAX_MODEL_ID = 200;
const MAX_DEPTH = 6;
/** Anything else, such as a header that chooses which account pays, stays behind. */
const FORWARDED_HEADERS =
  /^(accept|user-agent|originator|version|(session|thread)[-_]id|anthropic-(version|beta)|openai-beta|x-(app|client-request-id|(stainless|claude-code|codex|openai)-.+))$/;
/** Tools that the provider runs itself, and that can reach the web. */
const WEB_TOOL = /^(web_|mcp($|_)|browser($|_)|vercel:)/;
const WEB_URL = /^\s*https?:/i;

/** Checks a model request against what the trial allows, and returns what to send on. */
export function admit(rules: GatewayRequest, provider: ModelProvider, route: Route, bytes: Buffer) {
  const body = parseJson(bytes.toString());
  if (!isObject(body) || typeof body.model !== 'string' || body.model.length > MAX_MODEL_ID) {
    throw new Refusal(400, 'Send an uncompressed JSON object that names a model.');
  }
  const model: Model = { provider, id: body.model };
  if (rules.model === null) throw new Refusal(400, 'This trial may call no model.');
  if (rules.model !== 'any' && modelName(rules.model) !== modelName(model)) {
    throw new Refusal(400, `This trial may call only ${modelName(rules.model)}, not ${modelName(model)}.`);
  }
  if (body.background) throw new Refusal(400, 'A background response cannot be counted, so it is not allowed.');
  const web = rules.allowWeb ? undefined : webUse(body);
  if (web) throw new Refusal(400, `The web is closed in this trial, so ${web} is not allowed.`);
  if (route === CHAT_ROUTE && body.stream)
    body.stream_options = { ...objectOf(body.stream_options), include_usage: true };
  if (lacksReasoning(model)) dropReasoning(body);
  // Sent as it was parsed, so that a repeated key cannot mean one thing here and another upstream.
  return { model, body: JSON.stringify(body), stream: body.stream === true };
}

export function forwardedHeaders(headers: IncomingHttpHeaders): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) => (FORWARDED_HEADERS.test(name) ? [[name, String(value)]] : [])),
  );
}

/** Codex asks for reasoning whatever the model, and has no switch for it. */
function dropReasoning(body: JsonObject): void {
  body.reasoning = undefined;
  if (Array.isArray(body.include)) body.include = body.include.filter((part) => part !== 'reasoning.encrypted_content');
}

function webUse(body: JsonObject): string | undefined {
  if (body.web_search_options) return 'web_search_options';
  if (objectsOf(body.mcp_servers).length > 0) return 'mcp_servers';
  for (const part of partsOf(body)) {
    for (const { type, environment } of objectsOf(part.tools)) {
      const online = objectOf(objectOf(environment).network_policy).type === 'allowlist';
      if (online || WEB_TOOL.test(String(textOf(type)))) return `the ${textOf(type)} tool`;
    }
    const urls = [objectOf(part.source).url, part.image_url, objectOf(part.image_url).url, part.file_url];
    if (urls.some((url) => WEB_URL.test(textOf(url) ?? ''))) return 'an attachment by URL';
  }
  return undefined;
}

/** A request, its messages and their parts, but not the arguments of tool calls, which are only text to the provider. */
function partsOf(node: JsonObject, depth = 0): JsonObject[] {
  if (depth === MAX_DEPTH) return [node];
  const lists = [
    node.messages,
    depth === 0 && node.input,
    node.content,
    node.output,
    node.tools,
    objectOf(node.source).content,
  ];
  return [node, ...lists.flatMap(objectsOf).flatMap((child) => partsOf(child, depth + 1))];
}
