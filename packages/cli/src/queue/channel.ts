import type { Redis } from 'ioredis';
import { redactedJson } from '#core';
import { decode, type Message, messageSchema, type Offer, offerSchema } from './protocol.ts';

export const PREFIX = 'drillbench';
/** An offer that is not renewed lapses, so that workers stop spending for a command that was killed. */
const OFFER_MS = 30_000;
const PRESENCE_MS = 5000;
/** Spending and unread records outlive the command, for `--resume`. */
const KEEP_SEC = 7 * 86_400;
/** Shorter than a worker's lock, so that a dead worker's calls count before its trials run again. */
const SILENCE_MS = 10_000;
const UNDER_WAY = ':under-way';
const MESSAGES_AT_A_TIME = 20;

const BATCHES = `${PREFIX}:batches`;

/** What one batch's command and its workers share in Redis, beside BullMQ's own keys. */
export class Channel {
  readonly #redis: Redis;
  readonly #batch: string;

  constructor(redis: Redis, batch: string) {
    this.#redis = redis;
    this.#batch = batch;
  }

  /** The live offers, oldest batch first. */
  static async offers(redis: Redis): Promise<Offer[]> {
    await redis.zremrangebyscore(BATCHES, 0, Date.now() - KEEP_SEC * 1000);
    const batches = (await redis.zrange(BATCHES, '0', '-1')).sort();
    const offers = await Promise.all(batches.map((batch) => new Channel(redis, batch).offer()));
    return offers.filter((offer) => offer !== undefined);
  }

  #key(name: 'offer' | 'halt' | 'present' | 'spent' | 'messages' | `alive:${string}`): string {
    return `${PREFIX}:batch:${this.#batch}:${name}`;
  }

  async offer(): Promise<Offer | undefined> {
    return decode(offerSchema, await this.#redis.get(this.#key('offer')));
  }

  async publish(offer: Offer): Promise<void> {
    await this.#redis.set(this.#key('offer'), JSON.stringify(offer), 'PX', OFFER_MS);
    await this.#redis.zadd(BATCHES, Date.now(), this.#batch);
  }

  async withdraw(): Promise<void> {
    await this.#redis.del(this.#key('offer'), this.#key('halt'));
    await this.#redis.zrem(BATCHES, this.#batch);
  }

  /** Has workers start no further trial. */
  async halt(reason: string): Promise<void> {
    await this.#redis.set(this.#key('halt'), reason, 'EX', KEEP_SEC);
  }

  async halted(): Promise<string | undefined> {
    return (await this.#redis.get(this.#key('halt'))) ?? undefined;
  }

  async attend(): Promise<void> {
    await this.#redis.set(this.#key('present'), 1, 'PX', PRESENCE_MS);
  }

  async isAttended(): Promise<boolean> {
    return (await this.#redis.exists(this.#key('present'))) > 0;
  }

  /** Each spender states its total, so that a write which is sent twice counts once. */
  async stateSpending(spender: string, usd: number, underWayUsd = 0): Promise<void> {
    await this.#redis
      .multi()
      .hset(this.#key('spent'), spender, usd, `${spender}${UNDER_WAY}`, underWayUsd)
      .expire(this.#key('spent'), KEEP_SEC)
      .set(this.#key(`alive:${spender}`), 1, 'PX', SILENCE_MS)
      .exec();
  }

  /** Calls that were under way count once their spender has gone silent, and so will never state what they cost. */
  async spentUsd({ except }: { except?: string } = {}): Promise<number> {
    const entries = Object.entries(await this.#redis.hgetall(this.#key('spent')));
    const amounts = entries.map(async ([field, usd]) => {
      const spender = field.replace(UNDER_WAY, '');
      if (spender === except || Number(usd) === 0) return 0;
      return field !== spender && (await this.#redis.exists(this.#key(`alive:${spender}`))) ? 0 : Number(usd);
    });
    return (await Promise.all(amounts)).reduce((sum, usd) => sum + usd, 0);
  }

  async post(message: Message): Promise<void> {
    const key = this.#key('messages');
    await this.#redis.rpush(key, redactedJson(message));
    await this.#redis.expire(key, KEEP_SEC);
  }

  /** Hands over the oldest messages, and removes them only afterwards. Returns whether there were any. */
  async read(handle: (message: Message) => Promise<void>): Promise<boolean> {
    const key = this.#key('messages');
    const texts = await this.#redis.lrange(key, 0, MESSAGES_AT_A_TIME - 1);
    for (const text of texts) {
      await handle(decode(messageSchema, text) ?? { type: 'notice', text: 'warning: a message could not be read' });
      // By value, since a trim that was sent twice over a mended connection would drop an unread one.
      await this.#redis.lrem(key, 1, text);
    }
    return texts.length > 0;
  }
}
