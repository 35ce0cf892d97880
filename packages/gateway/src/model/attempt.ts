import type { Dispatcher } from 'undici';
import { ConfigError, messageOf, redact, type Upstream } from '#core';
import { decoded } from '../decoded.ts';
import { objectOf, parseJson } from '../json.ts';
import { MAX_REPLY_BYTES } from '../limits.ts';
import { mask } from '../mask.ts';
import { type Failure, failureOf, retryAfterMs } from './failure.ts';
import type { Reading, Route } from './protocols.ts';
import { createStreamReader } from './read-stream.ts';

/** The status of an attempt that got no whole reply. */
export const NO_REPLY = 502;

export interface ModelRequest {
  route: Route;
  query: string;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
  /** How soon the reply must begin, when it should not have to wait for the model. */
  headersTimeout?: number;
  /** Takes a streamed reply's events, from the moment that it has content. */
  forward(frames: string): void;
}

/** What came of sending a request once. */
export interface Attempt {
  reading: Reading;
  failure?: Failure;
  /** The reply, when it was not streamed. */
  body?: string;
  /** Some of the reply has been forwarded, so it cannot be tried again here. */
  forwarded: boolean;
  /** Set once the provider has taken the request, and may be charging for it. */
  receivedBytes?: number;
}

export async function attempt(upstream: Upstream, dispatcher: Dispatcher, request: ModelRequest): Promise<Attempt> {
  const result: Attempt = { reading: { usage: {}, hasContent: false, complete: false }, forwarded: false };
  const { reading } = result;
  try {
    const url = new URL(upstream.baseUrl + request.route.path);
    // This follows no redirect, so the key goes nowhere else.
    const reply = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + request.query,
      method: 'POST',
      headers: signed(request.headers, await upstream.headers()),
      body: request.body,
      signal: request.signal,
      headersTimeout: request.headersTimeout,
    });
    const ok = reply.statusCode === 200;
    if (ok) result.receivedBytes = 0;
    const pieces = counted(decoded(reply.body, reply.headers['content-encoding']), result);
    if (ok && String(reply.headers['content-type']).includes('event-stream')) {
      await relay(pieces, request, result);
    } else {
      const chunks: Uint8Array[] = [];
      for await (const piece of pieces) chunks.push(piece);
      result.body = (ok ? mask : redact)(Buffer.concat(chunks).toString());
      const body = parseJson(result.body);
      if (!ok) {
        const failure = failureOf(reply.statusCode, objectOf(body).error ?? body ?? result.body);
        return { ...result, failure: { ...failure, retryAfterMs: retryAfterMs(reply.headers) } };
      }
      request.route.protocol.readBody(objectOf(body), reading);
      reading.error = objectOf(body).error;
      reading.complete = body !== undefined;
    }
    if (!reading.complete) throw new Error('the reply ended before it was whole');
  } catch (error) {
    const message = redact(messageOf(error) || String(Object(error).code));
    if (error instanceof ConfigError) result.failure = { kind: 'credentials', status: 401, message };
    else if (!reading.complete) result.failure = { kind: 'transient', status: NO_REPLY, message };
  }
  return reading.error ? { ...result, failure: failureOf(200, reading.error) } : result;
}

function signed(own: Record<string, string>, credential: Record<string, string>): Record<string, string> {
  const betas = [own['anthropic-beta'], credential['anthropic-beta']].filter(Boolean).join(',');
  return { ...own, ...credential, ...(betas && { 'anthropic-beta': betas }), 'content-type': 'application/json' };
}

async function* counted(body: AsyncIterable<Uint8Array>, result: Attempt): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const piece of body) {
    bytes += piece.length;
    if (result.receivedBytes !== undefined) result.receivedBytes = bytes;
    if (bytes > MAX_REPLY_BYTES) throw new Error(`the reply is over ${MAX_REPLY_BYTES / 2 ** 20} MiB`);
    yield piece;
  }
}

/** Holds a stream back until it has content, so that one that fails before then is retried unseen. */
async function relay(pieces: AsyncIterable<Uint8Array>, request: ModelRequest, result: Attempt): Promise<void> {
  const { reading } = result;
  const read = createStreamReader(request.route.protocol, reading);
  let held = '';
  for await (const piece of pieces) {
    held += read(piece);
    const failure = reading.error ? failureOf(200, reading.error) : undefined;
    // An agent needs to see its own errors as they were sent, to compact its context for example.
    result.forwarded ||= failure ? failure.kind === 'agent' : reading.hasContent || reading.complete;
    if (result.forwarded && held !== '') {
      request.forward(held);
      held = '';
    }
    if (failure) return;
  }
}
