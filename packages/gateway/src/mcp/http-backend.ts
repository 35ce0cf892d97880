import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect as connectTls } from 'node:tls';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch } from 'undici';
import { objectOf, parseJson, textOf } from '../json.ts';
import { isLoopback } from '../web/addresses.ts';
import type { Backend } from './backend.ts';
import { boundedReply, OVERSIZED } from './bounded-reply.ts';
import { clientBackend, type Link } from './client-backend.ts';
import { traceContext } from './trace-context.ts';

const GOODBYE_MS = 1000;
/** Calls have a limit of their own, and an idle event stream is no fault. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

export interface HttpLink extends Omit<Link, 'transport'> {
  url: URL;
  headers: Record<string, string>;
  /** Opens every connection, for a server that may reach only what the trial may. */
  dial?(hostname: string, port: number): Promise<Socket>;
}

/** Connects over streamable HTTP, or over the older SSE transport when the server speaks only that. */
export async function httpBackend(given: HttpLink): Promise<Backend> {
  const broken = new AbortController();
  const link = { ...given, broken: broken.signal };
  const dispatcher = dispatcherFor(link);
  const send = fetchFor(link, dispatcher);
  const bounded: FetchLike = async (...request) => boundedReply(await send(...request), () => broken.abort(OVERSIZED));
  const options = { fetch: bounded };
  const streamable = new StreamableHTTPClientTransport(link.url, options);
  const beforeClose = () =>
    Promise.race([streamable.terminateSession().catch(() => {}), sleep(GOODBYE_MS, undefined, { ref: false })]);
  try {
    const backend = await clientBackend({ ...link, transport: streamable, beforeClose }).catch((error) => {
      const maybeSse = error instanceof StreamableHTTPError && [400, 404, 405].includes(error.code ?? 0);
      if (!maybeSse) throw error;
      return clientBackend({ ...link, transport: new SSEClientTransport(link.url, options) }).catch(() =>
        Promise.reject(error),
      );
    });
    return { ...backend, close: () => backend.close().finally(() => dispatcher.destroy()) };
  } catch (error) {
    await dispatcher.destroy();
    throw error;
  }
}

function dispatcherFor({ url, dial }: HttpLink): Dispatcher {
  if (!dial) return isLoopback(url.hostname) ? new Agent(NO_TIMEOUTS) : new EnvHttpProxyAgent(NO_TIMEOUTS);
  return new Agent({
    ...NO_TIMEOUTS,
    connect({ hostname, port, protocol }, done) {
      const secure = protocol === 'https:';
      dial(hostname, Number(port || (secure ? 443 : 80))).then(
        (socket) => done(null, secure ? connectTls({ socket, host: hostname, servername: hostname }) : socket),
        (error) => done(error, null),
      );
    },
  });
}

function fetchFor({ url: home, headers: fixed, trace }: HttpLink, dispatcher: Dispatcher): FetchLike {
  return async (target, { method, signal, body: sent, headers: own } = {}) => {
    const body = textOf(sent);
    const headers = new Headers(own);
    // The call's span is already in the message, which is the only thing that the SDK hands to a fetch.
    const parent = textOf(objectOf(objectOf(objectOf(parseJson(body ?? '')).params)._meta).traceparent)?.split('-')[2];
    const context = trace && traceContext(trace, parent ?? trace.spanId);
    for (const [name, value] of [...Object.entries(fixed), ...Object.entries(context ?? {})]) headers.set(name, value);
    const send = (url: URL | string) =>
      fetch(url, { method, signal, body, headers: [...headers], dispatcher, redirect: 'manual' });

    const reply = await send(target);
    // Servers redirect to add a trailing slash. A redirect to another origin would take the credentials along.
    const moved = [307, 308].includes(reply.status) && new URL(reply.headers.get('location') ?? '', target);
    if (!moved || moved.origin !== home.origin) return reply;
    await reply.body?.cancel();
    return send(moved);
  };
}
