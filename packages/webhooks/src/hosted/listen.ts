import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { credentialOf, redact, registerSecret } from '#core';
import { parseBody } from '../embedded/payloads.ts';
import { hookdeckSignature } from '../signature.ts';
import { gatewayClient } from './pool.ts';
import type { Account } from './project-source.ts';
import type { Turn } from './routes.ts';

const SIGNATURE = 'x-hookdeck-signature';
const handshakes = new WebSocketServer({ noServer: true, clientTracking: false });

const attemptSchema = z.looseObject({
  body: z.looseObject({
    request: z.looseObject({ data_string: z.string(), headers: z.record(z.string(), z.unknown()) }),
  }),
});

/** The service gives `hookdeck listen` a key of its own in exchange for the project's. It stays on the host. */
export function cliKeyOf(account: Account): Promise<string> {
  account.cliKey ??= gatewayClient(account)<{ key: string }>('POST', '/cli-auth/ci', {
    device_name: 'drillbench',
  }).then(
    ({ key }) => {
      registerSecret(key);
      return key;
    },
    (error) => {
      account.cliKey = undefined;
      throw error;
    },
  );
  return account.cliKey;
}

/** The sandbox does not hold the project's signing secret, so each delivery is signed again with its own. */
function resigned(text: string, secret: string): string {
  const message = attemptSchema.safeParse(parseBody(text, { 'content-type': 'application/json' })).data;
  if (!message) return text;
  const { headers, data_string } = message.body.request;
  for (const name of Object.keys(headers)) {
    if (name.toLowerCase().startsWith(SIGNATURE)) headers[name] = hookdeckSignature(secret, data_string);
  }
  return JSON.stringify(message);
}

/** Joins a sandbox's `hookdeck listen` to the service, until either side ends or `signal` aborts. */
export async function relayListen(
  turn: Turn,
  signal: AbortSignal,
  [request, socket, head]: [IncomingMessage, Duplex, Buffer],
): Promise<void> {
  if (credentialOf(request.headers.authorization) !== turn.keys.api) throw new Error('the key is wrong');
  const passed = Object.entries(request.headers).filter(([name]) => /^(x-|websocket-id$|user-agent$)/.test(name));
  const upstream = new WebSocket(turn.account.websocketUrl, {
    headers: Object.fromEntries(passed.map(([name, value]) => [name, String(value)])),
    auth: `${await cliKeyOf(turn.account)}:`,
  });
  const end = (): void => {
    upstream.terminate();
    socket.destroy();
  };
  signal.addEventListener('abort', end, { once: true });
  upstream.on('error', end).on('close', end);
  socket.on('close', end);
  upstream.on('open', () =>
    handshakes.handleUpgrade(request, socket, head, (cli) => {
      cli.on('error', end).on('ping', () => upstream.ping());
      cli.on('message', (text) => upstream.send(String(text)));
      upstream.on('message', (text) =>
        cli.send(resigned(redact(String(text), { patterns: false }), turn.webhookSecret)),
      );
    }),
  );
}
