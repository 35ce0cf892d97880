import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import type { GatewayStop, Model, ModelProvider, Upstream, Upstreams, Usage } from '#core';
import { isLoopback } from '../web/addresses.ts';
import { type Attempt, attempt, type ModelRequest } from './attempt.ts';
import { guessBeforeReply, guessFromSizes } from './guess-tokens.ts';
import { Ledger, type LedgerOptions, totalUsage } from './ledger.ts';

const MAX_ATTEMPTS = 6;
const FIRST_RETRY_MS = 500;
/** Under the five minutes after which HTTP clients commonly give up on a silent request. */
const MAX_WAIT_MS = 240_000;
const SILENCE_MS = 600_000;

export interface ProvidersOptions extends LedgerOptions {
  upstreams: Upstreams;
  /** Called when a provider asks for less load, so that fewer trials run at once. */
  onPressure?(): void;
  /** The wait before a call's second attempt. It doubles each time. */
  firstRetryMs?: number;
}

export interface Sending extends ModelRequest {
  model: Model;
  maxAttempts?: number;
  /** Aborted when nobody wants the reply any more, which ends the retries but not an attempt under way. */
  unwanted: AbortSignal;
  /** Told when time starts being lost, which is the start of an attempt that failed, and when a wait is over. */
  outage?: { begin(since: number): void; end(): void };
}

export interface Sent extends Attempt {
  attempts: number;
  /** Of every attempt. */
  usage: Usage;
}

/** The model providers, as one batch uses them. */
export class Providers {
  readonly ledger: Ledger;
  /** The providers that refused their credential. */
  readonly refusals = new Map<ModelProvider, GatewayStop>();
  readonly onRefusal = new Set<(provider: ModelProvider, stop: GatewayStop) => void>();
  readonly #options: ProvidersOptions;
  readonly #dispatchers = new Map<Upstream, Promise<Dispatcher>>();

  constructor(options: ProvidersOptions) {
    this.#options = options;
    this.ledger = new Ledger(options);
  }

  upstream(provider: ModelProvider): Upstreams[ModelProvider] {
    return this.#options.upstreams[provider];
  }

  /** Sends a request until it succeeds, fails for good, or has been tried enough. */
  async send(upstream: Upstream, sending: Sending): Promise<Sent> {
    const { model, unwanted, outage, maxAttempts = MAX_ATTEMPTS } = sending;
    const { onPressure, firstRetryMs = FIRST_RETRY_MS } = this.#options;
    const dispatcher = await this.dispatcherFor(upstream);
    const charges: { usage: Usage; failed: boolean }[] = [];
    let waitedMs = 0;
    let renewable = true;
    for (;;) {
      const start = performance.now();
      const { usage, ...result } = await this.#paidAttempt(upstream, dispatcher, sending);
      const { failure } = result;
      charges.push({ usage, failed: failure !== undefined });
      const sent = { ...result, attempts: charges.length, usage: totalUsage(charges) };
      if (failure?.pressure) onPressure?.();
      // A company's gateway may forbid a free route and still take the key.
      if (failure?.kind === 'credentials' && !sending.route.free) {
        if (upstream.refused && renewable && result.body !== undefined) {
          upstream.refused();
          renewable = false;
          continue;
        }
        this.#refuse(model.provider, failure.message);
      }
      if (failure?.kind !== 'transient' || unwanted.aborted) return sent;

      const backoffMs = firstRetryMs * 2 ** (sent.attempts - 1) * (1 + Math.random() / 4);
      const waitMs = Math.max(backoffMs, failure.retryAfterMs ?? 0);
      waitedMs += waitMs;
      const again = !result.forwarded && sent.attempts < maxAttempts && waitedMs <= MAX_WAIT_MS;
      outage?.begin(start);
      if (again) await sleep(waitMs, undefined, { signal: unwanted }).catch(() => {});
      outage?.end();
      if (!again || unwanted.aborted || this.refusals.has(model.provider) || this.ledger.capReached()) return sent;
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#dispatchers.values()].map(async (dispatcher) => (await dispatcher).destroy()));
    this.#dispatchers.clear();
  }

  async #paidAttempt(
    upstream: Upstream,
    dispatcher: Dispatcher,
    sending: Sending,
  ): Promise<Attempt & { usage: Usage }> {
    using _ = await this.ledger.expect(sending.model, sending.route.free ? {} : guessBeforeReply(sending.body));
    const result = await attempt(upstream, dispatcher, sending);
    return { ...result, usage: await this.#charge(sending, result) };
  }

  #charge({ model, route, body, signal }: Sending, { reading, receivedBytes, forwarded }: Attempt): Promise<Usage> {
    // A provider goes on with a call that we hung up on before its reply began.
    if (!route.free && receivedBytes === undefined && signal.aborted)
      return this.ledger.charge(model, {}, guessBeforeReply(body));
    if (route.free || receivedBytes === undefined) return this.ledger.charge(model, {}, {});
    const guess = guessFromSizes(body, receivedBytes, forwarded);
    return this.ledger.charge(model, route.protocol.tokens(reading.usage), guess);
  }

  #refuse(provider: ModelProvider, cause: string): void {
    const message = `${provider} refused the credential (${cause}); check the key and the account's balance`;
    const stop: GatewayStop = { reason: 'credentials', message };
    this.refusals.set(provider, stop);
    for (const listener of this.onRefusal) listener(provider, stop);
  }

  dispatcherFor(upstream: Upstream): Promise<Dispatcher> {
    const create = async (): Promise<Dispatcher> => {
      const { Agent, EnvHttpProxyAgent } = await import('undici');
      // Over HTTP/2 the trials would share a connection, and its loss would cut all their replies at once.
      const options = { headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS, allowH2: false };
      return isLoopback(new URL(upstream.baseUrl).hostname) ? new Agent(options) : new EnvHttpProxyAgent(options);
    };
    const dispatcher = this.#dispatchers.get(upstream) ?? create();
    this.#dispatchers.set(upstream, dispatcher);
    return dispatcher;
  }
}
