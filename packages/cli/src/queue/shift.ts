import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Redis } from 'ioredis';
import { UnderWay } from '../batch/spending.ts';
import { note } from '../shell/output.ts';
import { Channel } from './channel.ts';
import type { Offer } from './protocol.ts';

const SYNC_MS = 500;

/** One worker's time on one batch. It keeps the worker's view of the offer and of the batch's spending fresh. */
export class Shift implements Disposable {
  readonly redis: Redis;
  readonly offer: Offer;
  readonly channel: Channel;
  /** Aborts when the worker is interrupted, the offer is gone, or the queue stops answering. */
  readonly signal: AbortSignal;
  readonly underWay = new UnderWay(() => void this.sync());
  trials = 0;
  spentElsewhereUsd = 0;
  readonly #name: string;
  readonly #spender = randomUUID();
  readonly #over = new AbortController();
  readonly #timer: NodeJS.Timeout;
  #spentUsd = 0;

  constructor({ redis, offer, name, signal }: { redis: Redis; offer: Offer; name: string; signal: AbortSignal }) {
    this.redis = redis;
    this.offer = offer;
    this.channel = new Channel(redis, offer.batch);
    this.signal = AbortSignal.any([signal, this.#over.signal]);
    setMaxListeners(0, this.signal);
    this.#name = name;
    this.#timer = setInterval(() => void this.sync(), SYNC_MS);
  }

  /** Adds to what this worker has spent, and tells the others at once. */
  charge(usd: number): void {
    this.#spentUsd += usd;
    void this.sync();
  }

  async sync(): Promise<void> {
    const { channel } = this;
    try {
      const [offer, elsewhereUsd] = await Promise.all([
        channel.offer(),
        channel.spentUsd({ except: this.#spender }),
        channel.stateSpending(this.#spender, this.#spentUsd, this.underWay.usd),
        channel.attend(),
      ]);
      // A restarted Redis has forgotten what was spent, and that must not raise the cap.
      this.spentElsewhereUsd = Math.max(this.spentElsewhereUsd, elsewhereUsd);
      if (offer?.id !== this.offer.id) this.#over.abort(new Error('the batch was stopped'));
    } catch {
      this.#over.abort(new Error('the queue stopped answering'));
    }
  }

  /** Says something about this worker, here and to the batch's command. */
  async announce(words: string): Promise<void> {
    const text = `Worker ${this.#name} ${words}`;
    note(text);
    await this.channel.post({ type: 'notice', text }).catch(() => {});
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }
}
