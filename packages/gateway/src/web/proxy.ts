import { once, setMaxListeners } from 'node:events';
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '#core';
import { type Exchange, Refusal } from '../exchange.ts';
import type { Handshake } from '../listener.ts';
import { beginHttpCall } from '../project-routes.ts';
import type { Trial } from '../trial.ts';
import { isWebOpen, type Network, openWeb } from './web-access.ts';

const PROXY_USER = 'trial';
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade)$/;

/** What makes programs in the sandbox use the proxy. */
export function proxyVariables(trial: Trial, port: number): Record<string, string> {
  if (!isWebOpen(trial.request)) return {};
  const url = `http://${PROXY_USER}:${trial.token}@127.0.0.1:${port}`;
  const own = '127.0.0.1,localhost,::1';
  return {
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: own,
    http_proxy: url,
    https_proxy: url,
    no_proxy: own,
    NODE_USE_ENV_PROXY: '1',
  };
}

/** Checks the caller, then logs the fetch, whether or not it is allowed. */
async function logged(
  trial: Trial,
  request: IncomingMessage,
  inside: boolean,
  carry: (status: (code: number) => void) => Promise<void>,
) {
  const basic = Buffer.from(request.headers['proxy-authorization']?.replace(/^Basic /i, '') ?? '', 'base64').toString();
  if (!inside && !trial.accepts(basic.slice(PROXY_USER.length + 1)))
    throw new Refusal(407, "Send this trial's proxy password.");
  const call = beginHttpCall(trial, 'web', request);
  try {
    await carry((code) => {
      call.status = code;
    });
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal(502, messageOf(error));
    call.status = refusal.status;
    call.notes = [trial.journal.clip(refusal.message)];
    throw refusal;
  } finally {
    trial.journal.end(call);
  }
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
}

/** Forwards a plain HTTP request that names a whole URL. */
export function proxyRequest(trial: Trial, network: Network, { request, response, signal }: Exchange, inside: boolean) {
  return logged(trial, request, inside, async (status) => {
    const url = URL.canParse(request.url ?? '') ? new URL(request.url ?? '') : undefined;
    if (url?.protocol !== 'http:') throw new Refusal(400, 'Send an http:// URL, or use CONNECT.');
    const socket = await openWeb(trial.request, network, url.hostname, Number(url.port || 80));
    try {
      const outgoing = httpRequest({
        createConnection: (): Socket => socket,
        method: request.method,
        path: url.pathname + url.search,
        headers: { ...endToEnd(request.headers), host: url.host },
        signal,
      });
      request.pipe(outgoing.on('error', () => socket.destroy()));
      const [incoming]: IncomingMessage[] = await once(outgoing, 'response');
      if (!incoming?.statusCode) throw new Error('The host sent no response.');
      status(incoming.statusCode);
      await pipeline(incoming, response.writeHead(incoming.statusCode, endToEnd(incoming.headers)));
    } finally {
      socket.destroy();
    }
  });
}

/** Answers CONNECT with a tunnel. */
export function proxyTunnel(trial: Trial, network: Network, [request, client, head]: Handshake, inside: boolean) {
  return logged(trial, request, inside, async (status) => {
    const [, host, port] = /^([\w.-]+|\[[\da-f:.]+\]):(\d{1,5})$/i.exec(request.url ?? '') ?? [];
    if (!host) throw new Refusal(400, 'Name the tunnel as host:port.');
    const socket = await openWeb(trial.request, network, host, Number(port));
    status(200);
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    socket.write(head);
    // The pipeline listens to the client at both its ends, and Node warns of a leak at ten listeners.
    setMaxListeners(0, client);
    // Either side may end a tunnel abruptly, and that is no fault of the fetch.
    await pipeline(client, socket, client).catch(() => {});
    socket.destroy();
  });
}
