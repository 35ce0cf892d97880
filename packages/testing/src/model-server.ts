import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { fingerprint, messageOf } from '#core';
import { chatWire } from './chat.ts';
import { forcedTool, messagesWire } from './messages.ts';
import { responsesWire } from './responses.ts';
import type { ModelRequest, Protocol, Script, ScriptedFault, ScriptedUsage, Turn } from './script.ts';
import { sendHttpError, sendJson, sendReply } from './send.ts';
import type { Reply, Wire } from './wire.ts';

export interface ModelServerOptions {
  script: Script;
  /** Answers structured calls, such as a judge makes, in place of `script`. */
  judge?(request: ModelRequest): Turn | Promise<Turn>;
  /** When given, any other key gets a 401. */
  apiKey?: string;
  /** Sent in reply to the call with which a batch checks its key. That call never reaches the script. */
  preflightFault?: ScriptedFault;
}

export interface ModelServer extends AsyncDisposable {
  /** `http://127.0.0.1:<port>`. OpenAI's clients need `/v1` after it. */
  url: string;
  /** The keys and base URLs that point Drillbench at this server. */
  env: Record<'ANTHROPIC_API_KEY' | 'ANTHROPIC_BASE_URL' | 'OPENAI_API_KEY' | 'OPENAI_BASE_URL', string>;
  /** Every request but the preflight calls, in order of arrival. */
  requests: ModelRequest[];
  preflights: ModelRequest[];
  /** The sum over `requests` of what was sent. */
  usage(): ScriptedUsage;
}

const ROUTES: [suffix: string, protocol: Protocol, wire: Wire][] = [
  ['/messages', 'messages', messagesWire],
  ['/responses', 'responses', responsesWire],
  ['/chat/completions', 'chat', chatWire],
];
const NO_USAGE = { inputTokens: 0, outputTokens: 0, cachedInputTokens: 0, cacheWriteTokens: 0, reasoningTokens: 0 };
const DEFAULT_USAGE = { ...NO_USAGE, inputTokens: 100, outputTokens: 20 };
const PREFLIGHT_TURN = { text: 'OK', usage: { inputTokens: 1, outputTokens: 1 } };
const bodySchema = z.looseObject({ model: z.string(), stream: z.boolean().optional() });

/** Starts a scripted model on loopback. It speaks Anthropic Messages, OpenAI Responses and Chat Completions. */
export async function startModelServer(options: ModelServerOptions): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const preflights: ModelRequest[] = [];
  const attempts = new Map<string, number>();

  async function answer(incoming: IncomingMessage, response: ServerResponse, protocol: Protocol, wire: Wire) {
    const { headers, url: path = '' } = incoming;
    const body = bodySchema.parse(await json(incoming));
    const key = fingerprint([body.model, body.messages ?? body.input]);
    const attempt = attempts.get(key) ?? 0;
    attempts.set(key, attempt + 1);
    const stream = body.stream === true;
    const request: ModelRequest = {
      ...wire.read(body),
      protocol,
      path,
      headers,
      body,
      model: body.model,
      stream,
      attempt,
    };
    const isPreflight = headers['x-drillbench-preflight'] !== undefined;
    (isPreflight ? preflights : requests).push(request);

    const turn = await turnFor(request, options, isPreflight);
    if (turn.delayMs) {
      const gone = new AbortController();
      response.once('close', () => gone.abort());
      await sleep(turn.delayMs, undefined, { signal: gone.signal });
    }
    const fault = turn.fault ?? turn.faults?.[attempt];
    const reply = replyOf(turn, request);
    request.sent = { turn, fault, usage: fault ? null : reply.usage };
    sendReply(response, wire, wire.render(reply, request), { stream, fault });
  }

  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    const path = incoming.url?.split('?')[0] ?? '';
    const [, protocol, wire] = ROUTES.find(([suffix]) => path.endsWith(suffix)) ?? [];
    if (path.endsWith('/count_tokens')) return sendJson(response, 200, { input_tokens: DEFAULT_USAGE.inputTokens });
    if (!protocol || !wire || incoming.method !== 'POST') return sendHttpError(response, messagesWire, { status: 404 });
    // A 400 is not retried, so a mistake in a script shows at once.
    return answer(incoming, response, protocol, wire).catch((error) =>
      sendHttpError(response, wire, { status: 400, message: `Model server: ${messageOf(error)}` }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;
  const { apiKey = 'scripted-model-key' } = options;

  return {
    url,
    env: { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: url, OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: `${url}/v1` },
    requests,
    preflights,
    usage: () => totalUsage(requests),
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
    },
  };
}

function turnFor(request: ModelRequest, options: ModelServerOptions, isPreflight: boolean): Turn | Promise<Turn> {
  const { script, judge, apiKey, preflightFault } = options;
  const { authorization, 'x-api-key': key } = request.headers;
  if (apiKey !== undefined && key !== apiKey && authorization !== `Bearer ${apiKey}`) {
    return { fault: { status: 401, message: `Incorrect API key provided: ${key ?? authorization}` } };
  }
  if (isPreflight) return { ...PREFLIGHT_TURN, fault: preflightFault };
  if (judge && request.schema !== undefined) return judge(request);
  if (!Array.isArray(script)) return script(request);
  const turn = script[request.turn];
  if (!turn) throw new Error(`the script has ${script.length} turns, and turn ${request.turn + 1} was asked for`);
  return turn;
}

function replyOf({ text, calls = [], json: value, usage: given }: Turn, request: ModelRequest): Reply {
  const usage = { ...DEFAULT_USAGE, ...given };
  if (value === undefined) return { text: text ?? (calls.length > 0 ? undefined : ''), calls, usage };
  const tool = request.protocol === 'messages' ? forcedTool(request.body) : undefined;
  if (tool) return { text, calls: [{ tool: tool.name, input: Object(value) }], usage };
  return { text: JSON.stringify(value), calls, usage };
}

function totalUsage(requests: ModelRequest[]): ScriptedUsage {
  const sum = (field: keyof ScriptedUsage) =>
    requests.reduce((total, { sent }) => total + (sent?.usage?.[field] ?? 0), 0);
  return {
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    cachedInputTokens: sum('cachedInputTokens'),
    cacheWriteTokens: sum('cacheWriteTokens'),
    reasoningTokens: sum('reasoningTokens'),
  };
}
