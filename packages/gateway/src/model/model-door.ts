import type { ServerResponse } from 'node:http';
import { type GatewayStop, type Model, type ModelProvider, modelName, UNKNOWN_USAGE, type Upstream } from '#core';
import { type Exchange, Refusal, sendError } from '../exchange.ts';
import type { Trial } from '../trial.ts';
import { admit, forwardedHeaders } from './admit.ts';
import { NO_REPLY } from './attempt.ts';
import { OutageClock } from './outage-clock.ts';
import { ROUTES } from './protocols.ts';
import type { Providers, Sending, Sent } from './providers.ts';

/** How long a reply that nobody awaits is still read, since its tokens are reported at its end. */
const DRAIN_MS = 5000;
/** A hosted stream opens before the model starts to think, so a longer silence is an outage and not the agent's time. */
const STREAM_START_MS = 120_000;
/** Streams in a row that may break after the agent has seen part of them. */
const MAX_BROKEN_STREAMS = 5;

/** One trial's way to the model providers. */
export class ModelDoor {
  readonly outage = new OutageClock();
  /** Each is shown the body of every request that is let through. */
  readonly listeners = new Set<(body: string) => void>();
  readonly #trial: Trial;
  readonly #providers: Providers;
  readonly #running = new Map<Promise<void>, () => void>();
  #turns = 0;
  #brokenStreams = 0;
  /** A failure that was not the agent's doing. It makes the trial an error unless a later call succeeds. */
  #unrecovered: { stop: GatewayStop; at: number } | undefined;
  readonly #called = new Set<ModelProvider>();

  constructor(trial: Trial, providers: Providers) {
    this.#trial = trial;
    this.#providers = providers;
    providers.onRefusal.add(this.#onRefusal);
  }

  readonly #onRefusal = (provider: ModelProvider, stop: GatewayStop): void => {
    const { model } = this.#trial.request;
    if (model === 'any' ? this.#called.has(provider) : model?.provider === provider) this.#trial.end(stop);
  };

  /** `path` is what follows the provider's base URL. */
  async serve(provider: ModelProvider, path: string, exchange: Exchange): Promise<void> {
    const { headers, method } = exchange.request;
    const keys = [String(headers['x-api-key']), headers.authorization?.replace(/^Bearer /i, '')];
    if (!keys.some((key) => this.#trial.accepts(key))) throw new Refusal(401, "Send this trial's key.");
    const { pathname, search } = new URL(`http://gateway${path}`);
    const route = ROUTES[provider].find((known) => known.path === pathname);
    if (!route || method !== 'POST') throw new Refusal(404, `The gateway does not forward ${method} ${pathname}.`);

    const { model, body, stream } = admit(this.#trial.request, provider, route, await exchange.body());
    const upstream = this.#open(model, await this.#providers.ledger.unpriced(model), route.free ? 0 : 1);
    if (!route.free) for (const listener of this.listeners) listener(body);
    const [unwanted, aborted] = [new AbortController(), new AbortController()];
    let timer: NodeJS.Timeout | undefined;
    const abandon = (): void => {
      unwanted.abort();
      timer ??= setTimeout(() => aborted.abort(new Error('the agent left before the reply ended')), DRAIN_MS);
    };
    if (exchange.signal.aborted) abandon();
    exchange.signal.addEventListener('abort', abandon);
    const running = this.#call(upstream, exchange.response, {
      model,
      route,
      body,
      query: search,
      headers: forwardedHeaders(headers),
      signal: aborted.signal,
      headersTimeout: stream && provider !== 'local' ? STREAM_START_MS : undefined,
      unwanted: unwanted.signal,
      outage: this.outage,
      forward(frames) {
        if (!exchange.response.headersSent) exchange.response.writeHead(200, { 'content-type': 'text/event-stream' });
        exchange.response.write(frames);
      },
    });
    this.#running.set(running, abandon);
    await running.finally(() => {
      exchange.signal.removeEventListener('abort', abandon);
      clearTimeout(timer);
      this.#running.delete(running);
    });
  }

  /** Waits for the calls under way to be counted, and says whether the agent ended on a failure that was not its own. */
  async finish(): Promise<GatewayStop | undefined> {
    this.#providers.onRefusal.delete(this.#onRefusal);
    for (const abandon of this.#running.values()) abandon();
    await Promise.allSettled(this.#running.keys());
    return this.#unrecovered?.stop;
  }

  /** The upstream for one more call, or a refusal that also ends the trial. */
  #open(model: Model, unpriced: string | undefined, turns: number): Upstream {
    const trial = this.#trial;
    const { maxTurns } = trial.request;
    const upstream = this.#providers.upstream(model.provider);
    const stop = (why: GatewayStop): Refusal => {
      trial.end(why);
      return new Refusal(400, `The trial is over (${why.reason}).`);
    };
    if (trial.finished || trial.stop) throw new Refusal(400, 'The trial is over.');
    if (this.#turns + turns > maxTurns) throw stop({ reason: 'max_turns', message: `used all ${maxTurns} turns` });
    if ('missing' in upstream)
      throw stop({ reason: 'credentials', message: `${modelName(model)} needs ${upstream.missing}` });
    if (unpriced) throw stop({ reason: 'max_cost', message: unpriced });
    const halt = this.#providers.refusals.get(model.provider) ?? this.#providers.ledger.capReached();
    if (halt) throw stop(halt);
    this.#turns += turns;
    this.#called.add(model.provider);
    return upstream;
  }

  async #call(upstream: Upstream, response: ServerResponse, sending: Sending): Promise<void> {
    if (sending.route.free)
      return reply(response, await this.#providers.send(upstream, { ...sending, maxAttempts: 2 }));
    const { journal } = this.#trial;
    const fields = { model: modelName(sending.model), status: NO_REPLY, attempts: 0, usage: UNKNOWN_USAGE };
    const call = journal.begin(journal.modelCalls, (timed) => ({ ...timed, ...fields }));
    const start = performance.now();
    const sent = await this.#providers.send(upstream, sending);
    journal.end(call);
    call.status = sent.failure?.status ?? 200;
    call.attempts = sent.attempts;
    call.usage = sent.usage;
    call.finishReason = sent.reading.finishReason;
    call.error = sent.failure?.message;
    // A reply that we cut off ourselves says nothing about the provider.
    if (!sending.signal.aborted) this.#judge(sent, call.model, start);
    reply(response, sent);
  }

  /** Decides what a call's outcome means for the trial. */
  #judge({ failure, forwarded, attempts }: Sent, model: string, start: number): void {
    if (!failure || failure.kind === 'agent') {
      this.#brokenStreams = 0;
      if (start > (this.#unrecovered?.at ?? 0)) this.#unrecovered = undefined;
    } else if (failure.kind === 'transient') {
      const tries = attempts > 1 ? ` after ${attempts} attempts` : '';
      const stop: GatewayStop = { reason: 'outage', message: `${model} failed${tries}: ${failure.message}` };
      this.#turns--;
      this.#unrecovered = { stop, at: performance.now() };
      if (!forwarded || ++this.#brokenStreams >= MAX_BROKEN_STREAMS)
        this.#trial.end(this.#providers.ledger.capReached() ?? stop);
    } else if (failure.kind === 'rejected' && this.#trial.request.model !== 'any') {
      const stop: GatewayStop = { reason: 'fault', message: `${model} rejected the request: ${failure.message}` };
      this.#unrecovered = { stop, at: performance.now() };
    }
  }
}

function reply(response: ServerResponse, { failure, forwarded, body, reading }: Sent): void {
  if (forwarded) {
    // Closing the connection without the last chunk is how a client learns that the stream was cut.
    if (failure && !reading.error) response.socket?.end();
    else response.end();
  } else if (!failure) {
    response.writeHead(200, { 'content-type': 'application/json' }).end(body);
  } else if (body !== undefined && failure.kind !== 'credentials' && failure.status >= 400 && failure.status < 500) {
    response.writeHead(failure.status, { 'content-type': 'application/json' }).end(body);
  } else if (failure.kind === 'credentials') {
    // Providers quote part of a refused key, which redaction would not recognise.
    sendError(response, failure.status === 200 ? 401 : failure.status, 'The provider refused the credential.');
  } else {
    sendError(response, failure.kind === 'transient' ? NO_REPLY : 400, failure.message);
  }
}
