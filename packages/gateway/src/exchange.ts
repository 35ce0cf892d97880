import type { IncomingMessage, ServerResponse } from 'node:http';
import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { MAX_PENDING_BYTES, MAX_REQUEST_BYTES } from './limits.ts';
import { maskedJson } from './mask.ts';

/** A request that the gateway will not serve. Its message reaches the caller. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** One request and its response. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** Aborted when the caller leaves before the response is whole. */
  signal: AbortSignal;
  body(): Promise<Buffer>;
}

/** Makes one trial's exchanges, which share a limit on the memory that their bodies take. */
export function createExchanges(): (request: IncomingMessage, response: ServerResponse) => Exchange {
  let pending = 0;
  return (request, response) => {
    const gone = new AbortController();
    let size = 0;
    let closed = false;
    response.once('close', () => {
      closed = true;
      pending -= size;
      if (!response.writableFinished) gone.abort();
    });
    const body = async (): Promise<Buffer> => {
      const chunks: Buffer[] = [];
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        if (closed) throw new Refusal(400, 'The caller left.');
        size += chunk.length;
        pending += chunk.length;
        if (size > MAX_REQUEST_BYTES || pending > MAX_PENDING_BYTES) break;
        chunks.push(chunk);
      }
      if (size <= MAX_REQUEST_BYTES && request.readableEnded) return Buffer.concat(chunks);
      request.resume();
      throw new Refusal(413, `The request is too large; the limit is ${MAX_REQUEST_BYTES / 2 ** 20} MiB.`);
    };
    return { request, response, signal: gone.signal, body };
  };
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  const text = maskedJson(value);
  response.writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(text) });
  response.end(text);
}

/** An error in a shape that Anthropic's and OpenAI's clients both read. */
export function sendError(response: ServerResponse, status: number, message: string): void {
  const type = status >= 500 ? 'api_error' : 'invalid_request_error';
  if (response.headersSent) response.destroy();
  else sendJson(response, status, { type: 'error', error: { type, message } });
}

/** Answers a tunnel or upgrade request, for which Node gives no response object. */
export function refuseSocket(socket: Duplex, status: number, message: string): void {
  const challenge = status === 407 ? 'Proxy-Authenticate: Basic\r\n' : '';
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${challenge}Connection: close`;
  socket.resume().end(`${head}\r\nContent-Length: ${Buffer.byteLength(message)}\r\n\r\n${message}`);
}
