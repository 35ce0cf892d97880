import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { DELIVERY_TIMEOUT_MS, MAX_PAYLOAD_BYTES } from '../limits.ts';
import type { RequestData } from '../model/history.ts';
import type { Outcome } from '../model/receiver.ts';
import type { RequestFilter } from '../model/rules.ts';
import { parseBody } from '../payloads.ts';
import { failure, type Outbound } from '../receivers.ts';
import { matchesRequest } from './filter.ts';

const LONGEST_KEPT_ANSWER = 10_000;

const replySchema = z.object({
  event: z.literal('attempt_response'),
  body: z.object({ attempt_id: z.string(), status: z.int().optional(), data: z.string().optional() }),
});

const handshakes = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MAX_PAYLOAD_BYTES });

/** One run of `hookdeck listen`. */
class CliSession {
  readonly connectionIds: string[];
  readonly filter: RequestFilter;
  readonly #awaited = new Map<string, (outcome: Outcome) => void>();
  socket: WebSocket | undefined;

  constructor(connectionIds: string[], filter: RequestFilter) {
    this.connectionIds = connectionIds;
    this.filter = filter;
  }

  attach(socket: WebSocket): void {
    this.socket?.terminate();
    this.socket = socket;
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      if (this.socket === socket) this.socket = undefined;
      for (const answer of this.#awaited.values()) answer(failure('CLI_UNAVAILABLE'));
    });
    socket.on('message', (text) => {
      const reply = replySchema.safeParse(parseBody(String(text), { 'content-type': 'application/json' })).data?.body;
      if (!reply) return;
      const body = reply.data?.slice(0, LONGEST_KEPT_ANSWER) ?? null;
      const answered = reply.status && { status: reply.status, error: null, body, headers: {}, latencyMs: 0 };
      this.#awaited.get(reply.attempt_id)?.(answered || failure('CONNECTION_REFUSED'));
    });
  }

  deliver(
    attemptId: string,
    { url, method, headers, eventId, connectionId }: Outbound,
    body: string,
  ): Promise<Outcome> {
    const { pathname, search } = new URL(url);
    const request = { method, timeout: DELIVERY_TIMEOUT_MS, data_string: body, headers };
    const ids = { event_id: eventId, attempt_id: attemptId, webhook_id: connectionId };
    this.socket?.send(JSON.stringify({ event: 'attempt', body: { cli_path: pathname + search, ...ids, request } }));
    return new Promise((resolve) => {
      // The CLI answers for a slow app itself. One that says nothing is dropped, or every later wait would be as long.
      const timer = setTimeout(() => this.socket?.terminate(), DELIVERY_TIMEOUT_MS + 5000).unref();
      this.#awaited.set(attemptId, (outcome) => {
        clearTimeout(timer);
        this.#awaited.delete(attemptId);
        resolve(outcome);
      });
    });
  }
}

/** The `hookdeck listen` sessions of one project. */
export class CliSessions {
  readonly #sessions = new Map<string, CliSession>();

  open(id: string, connectionIds: string[], filter: RequestFilter): void {
    this.#sessions.set(id, new CliSession(connectionIds, filter));
  }

  /** Completes a WebSocket handshake, and says whether it named a session. */
  accept(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const session = this.#sessions.get(String(request.headers['websocket-id']));
    if (session) handshakes.handleUpgrade(request, socket, head, (connected) => session.attach(connected));
    return session !== undefined;
  }

  /** The newest connected session that wants this request. */
  serving(connectionId: string, data: RequestData): CliSession | undefined {
    return this.#connected().findLast(
      (each) => each.connectionIds.includes(connectionId) && matchesRequest(data, each.filter),
    );
  }

  connectionIds(): string[] {
    return [...new Set(this.#connected().flatMap((session) => session.connectionIds))];
  }

  /** Ends every session. They are forgotten, so a CLI that tries to reconnect is refused. */
  close(): void {
    for (const session of this.#connected()) session.socket?.terminate();
    this.#sessions.clear();
  }

  #connected(): CliSession[] {
    return [...this.#sessions.values()].filter((session) => session.socket);
  }
}
