import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  ErrorCode,
  McpError,
  ResultSchema,
  ToolListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { messageOf, ProjectFault } from '#core';
import { objectOf } from '../json.ts';
import { type Backend, INTERNAL_ERROR, RpcError, type ToolListing } from './backend.ts';
import { type Trace, traceContext } from './trace-context.ts';

const CALL_MS = 600_000;
const PING_MS = 10_000;
const MAX_TOOL_PAGES = 100;
/** Statuses with which a living server may answer one bad call. Any other means that the trial has lost it. */
const CALLS_OWN_STATUSES = [400, 413, 422, 500];

const toolPageSchema = z.object({
  tools: z.array(z.looseObject({ name: z.string() })),
  nextCursor: z.string().nullish(),
});

export interface Link {
  transport: Transport;
  /** How messages name the server. */
  label: string;
  trace: Trace | undefined;
  timeoutMs: number;
  /** How its process ended, when it has one. */
  ended?: Promise<string>;
  /** Aborted, with the cause, when a message is too large to read and its caller would wait in vain. */
  broken?: AbortSignal;
  onLost(message: string): void;
  beforeClose?(): Promise<void>;
}

/** An error in words, with the system's reason that `fetch` and `connect` keep underneath. */
export function causeOf(error: unknown): string {
  const { cause, code } = Object(error);
  const text = messageOf(error).replace(/^MCP error -?\d+: /, '') || String(code);
  return cause ? `${text} (${causeOf(cause)})` : text;
}

/** Connects to a server outside this process, and lists its tools. */
export async function clientBackend(link: Link): Promise<Backend> {
  const client = new Client({ name: 'drillbench', version: '1.0.0' });
  let tools = await handshake(client, link);
  let lost: string | undefined;
  let closing = false;
  let checking: Promise<void> | undefined;

  const lose = (cause: string): void => {
    if (closing || lost) return;
    lost = `${link.label} ${cause}`;
    link.onLost(lost);
    void client.close();
  };
  /** A broken stream does not say whether the server is gone, so ask it. */
  const checkAlive = (): Promise<void> => {
    checking ??= client
      .ping({ timeout: PING_MS })
      .then(undefined, (error) => {
        // An error reply comes from a living server, and a timeout may come from a busy one.
        if (!(error instanceof McpError)) lose(`stopped answering: ${causeOf(error)}`);
      })
      .then(() => {
        checking = undefined;
      });
    return checking;
  };
  void link.ended?.then(lose);
  link.broken?.addEventListener('abort', () => lose(link.broken?.reason));
  client.onclose = () => void (link.ended ?? Promise.resolve('closed the connection')).then(lose);
  client.onerror = (error) => {
    // The older SSE transport has no way to resume its session.
    if (error.message.startsWith('SSE error')) lose('closed the connection');
    else if (!closing && !lost) void checkAlive();
  };
  client.setNotificationHandler(ToolListChangedNotificationSchema, async () => {
    tools = await listTools(client).catch(() => tools);
  });

  const capabilities = client.getServerCapabilities();
  return {
    instructions: client.getInstructions(),
    offers: (['prompts', 'resources', 'completions'] as const).filter((offer) => capabilities?.[offer]),
    tools: () => tools,
    async request(method, params, { id, signal }) {
      const { progressToken: _unheard, ...meta } = objectOf(params._meta);
      const context = link.trace && traceContext(link.trace, method === 'tools/call' ? id : link.trace.spanId);
      try {
        const request = { method, params: { ...params, _meta: { ...meta, ...context } } };
        return await client.request(request, ResultSchema, { signal, timeout: CALL_MS });
      } catch (error) {
        if (!client.transport) lose(await (link.ended ?? 'closed the connection'));
        else if (CALLS_OWN_STATUSES.includes(Object(error).code)) await checkAlive();
        else if (!(error instanceof McpError) && !signal.aborted) lose(`failed: ${causeOf(error)}`);
        if (lost) throw new ProjectFault(lost);
        throw new RpcError(error instanceof McpError ? error.code : INTERNAL_ERROR, causeOf(error));
      }
    },
    async close() {
      closing = true;
      if (!lost) await link.beforeClose?.();
      await client.close();
    },
  };
}

async function handshake(client: Client, { transport, timeoutMs, broken }: Link): Promise<ToolListing[]> {
  let timer: NodeJS.Timeout | undefined;
  // The SDK's own timeouts cover requests, but not the opening of a stream or a notification.
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new McpError(ErrorCode.RequestTimeout, `no answer in ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    broken?.addEventListener('abort', () => reject(new Error(`it ${broken.reason}`)));
  });
  try {
    return await Promise.race([late, client.connect(transport, { timeout: CALL_MS }).then(() => listTools(client))]);
  } catch (error) {
    await client.close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function listTools(client: Client): Promise<ToolListing[]> {
  const tools: ToolListing[] = [];
  const { tools: declared, prompts, resources } = client.getServerCapabilities() ?? {};
  if (!declared && (prompts || resources)) return tools;
  let cursor: string | null | undefined;
  for (let pages = 0; pages < MAX_TOOL_PAGES; pages++) {
    const page = await client.request({ method: 'tools/list', params: cursor ? { cursor } : {} }, toolPageSchema, {
      timeout: CALL_MS,
    });
    tools.push(...page.tools);
    cursor = page.nextCursor;
    if (!cursor) return tools;
  }
  throw new Error(`its tool list has over ${MAX_TOOL_PAGES} pages`);
}
