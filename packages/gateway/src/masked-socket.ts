import { createServer, type IncomingMessage } from 'node:http';
import { type Duplex, duplexPair } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { WebSocket, WebSocketServer } from 'ws';
import { messageOf, redactBytes } from '#core';
import { decoded } from './decoded.ts';
import { Refusal, refuseSocket } from './exchange.ts';
import { MAX_HEADER_BYTES, MAX_REPLY_BYTES, MAX_REQUEST_BYTES } from './limits.ts';
import type { Handshake } from './listener.ts';
import { mask } from './mask.ts';

/** Each of the two connections makes its own. */
const OWN_HEADERS = /^(connection|upgrade|sec-websocket-.+)$/;
const MAX_PING_BYTES = 125;
const MAX_REASON_BYTES = 123;
const CLOSED = { withoutCode: 1005, abnormally: 1006 };

/**
 * Stands between a sandbox and a project's WebSocket, and masks what the project sends. It passes on whole messages,
 * so a secret cannot hide in a compressed frame or across two.
 */
export function upgradeMasked(upgrade: (...handshake: Handshake) => void, [request, socket, head]: Handshake): void {
  const [near, far] = duplexPair();
  for (const [end, other] of [
    [near, far],
    [far, near],
  ] as const) {
    // Unlike a socket's, one end of a pair does not hear of the other's end.
    end.on('error', () => {}).once('close', () => setImmediate(() => other.destroy()));
  }
  const refuse = (status: number, message: string): void => {
    if (socket.writable) refuseSocket(socket, status, mask(message));
    near.destroy();
  };
  createServer({ maxHeaderSize: MAX_HEADER_BYTES })
    .on('upgrade', async (...handshake: Handshake) => {
      try {
        await upgrade(...handshake);
      } catch (error) {
        refuse(500, messageOf(error));
      }
    })
    .emit('connection', far);

  const project = dial(request, near);
  socket.once('close', () => project.readyState === WebSocket.CONNECTING && project.terminate());
  const server = new WebSocketServer({
    noServer: true,
    autoPong: false,
    maxPayload: MAX_REQUEST_BYTES,
    handleProtocols: () => project.protocol || false,
  });
  const fail = (error: unknown): void => refuse(502, messageOf(error));
  project.on('error', fail).on('unexpected-response', (_sent, answer) => {
    const read = async () => buffer(decoded(answer, answer.headers['content-encoding']));
    read().then((body) => refuse(answer.statusCode ?? 502, body.toString()), fail);
  });
  project.on('upgrade', (answer) =>
    server.on('headers', (lines) => lines.push(...passedHeaders(answer).map((pair) => mask(pair.join(': '))))),
  );
  project.on('open', () => {
    project.off('error', fail).on('error', () => {});
    socket.once('close', () => project.readyState === WebSocket.OPEN && server.clients.size === 0 && near.destroy());
    server.handleUpgrade(request, socket, head, (agent) => {
      agent.on('error', () => {});
      pass(project, agent, redactBytes);
      pass(agent, project, (bytes) => bytes);
    });
  });
}

/** Makes the sandbox's handshake again, over a connection of ours. */
function dial(request: IncomingMessage, connection: Duplex): WebSocket {
  const { url = '/' } = request;
  try {
    return new WebSocket(url.startsWith('/') ? `ws://gateway${url}` : url, protocolsOf(request), {
      headers: Object.fromEntries(passedHeaders(request)),
      createConnection: () => connection,
      perMessageDeflate: false,
      autoPong: false,
      maxPayload: MAX_REPLY_BYTES,
    });
  } catch (error) {
    connection.destroy();
    throw new Refusal(400, messageOf(error));
  }
}

function protocolsOf({ headers }: IncomingMessage): string[] {
  return headers['sec-websocket-protocol']?.match(/[^\s,]+/g) ?? [];
}

function passedHeaders({ headers }: IncomingMessage): [string, string][] {
  return Object.entries(headers).flatMap(([name, value]) => (OWN_HEADERS.test(name) ? [] : [[name, String(value)]]));
}

function pass(from: WebSocket, to: WebSocket, clean: (bytes: Buffer) => Buffer): void {
  from.on('message', (bytes: Buffer, binary) => {
    from.pause();
    to.send(clean(bytes), { binary }, () => from.resume());
  });
  for (const kind of ['ping', 'pong'] as const)
    from.on(kind, (bytes: Buffer) => to[kind](clean(bytes).subarray(0, MAX_PING_BYTES)));
  from.on('close', (code, said) => {
    const reason = clean(said);
    if (code === CLOSED.abnormally) to.terminate();
    else if (code === CLOSED.withoutCode) to.close();
    else to.close(code, reason.length > MAX_REASON_BYTES ? undefined : reason);
  });
}
