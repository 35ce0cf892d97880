import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { Server } from 'node:net';
import type { Duplex } from 'node:stream';
import { messageOf, redact } from '#core';
import { createExchanges, type Exchange, Refusal, refuseSocket, sendError } from './exchange.ts';
import { MAX_CONNECTIONS, MAX_HEADER_BYTES } from './limits.ts';

export type Handshake = [request: IncomingMessage, socket: Duplex, head: Buffer];

/** `inside` says that the connection came through the sandbox's door. A handler refuses by throwing. */
export interface Handlers {
  request(exchange: Exchange, inside: boolean): Promise<void>;
  upgrade(handshake: Handshake, inside: boolean): Promise<void>;
  tunnel(handshake: Handshake, inside: boolean): Promise<void>;
}

export interface Listener {
  port: number;
  accept(connection: Duplex): void;
  close(): void;
}

export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The loopback listener has no port.');
  return address.port;
}

/** One HTTP server for two kinds of connection: those made on the host's loopback, and those the sandbox hands over. */
export async function listen(handlers: Handlers): Promise<Listener> {
  const open = new Set<Duplex>();
  const fromSandbox = new WeakSet<Duplex>();
  const exchangeOf = createExchanges();
  const statusOf = (error: unknown): number => (error instanceof Refusal ? error.status : 500);
  // Closing an idle connection races with the client's next request, and the trial's end closes them all anyway.
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES });

  server.on('connection', (connection: Duplex) => {
    open.add(connection);
    connection.on('error', () => connection.destroy()).once('close', () => open.delete(connection));
    if (open.size > MAX_CONNECTIONS || !server.listening) connection.destroy();
  });
  server.on('request', (request, response) => {
    handlers
      .request(exchangeOf(request, response), fromSandbox.has(request.socket))
      .catch((error) => sendError(response, statusOf(error), messageOf(error)));
  });
  const onHandshake = (handle: (handshake: Handshake, inside: boolean) => unknown) => {
    return async (...handshake: Handshake) => {
      try {
        await handle(handshake, fromSandbox.has(handshake[1]));
      } catch (error) {
        refuseSocket(handshake[1], statusOf(error), redact(messageOf(error)));
      }
    };
  };
  server.on('upgrade', onHandshake(handlers.upgrade));
  server.on('connect', onHandshake(handlers.tunnel));

  return {
    port: await listenOnLoopback(server),
    accept(connection) {
      fromSandbox.add(connection);
      server.emit('connection', connection);
    },
    close() {
      server.close();
      for (const connection of open) connection.destroy();
    },
  };
}
