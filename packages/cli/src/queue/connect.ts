import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { ConfigError, messageOf } from '#core';
import { note } from '../shell/output.ts';
import type { QueueAddress } from './address.ts';

const COMMAND_TIMEOUT_MS = 30_000;
/** Time for interrupted trials to release what they hold. */
const GRACE_MS = 5000;

export interface Connection extends Disposable {
  redis: Redis;
}

/** Refuses a queue that does not answer now. A connection that drops later is made again. */
export async function connect({ shown, login }: QueueAddress): Promise<Connection> {
  const redis = new Redis(shown, {
    ...login,
    lazyConnect: true,
    commandTimeout: COMMAND_TIMEOUT_MS,
    // BullMQ requires it.
    maxRetriesPerRequest: null,
  });
  let cause: unknown;
  redis.on('error', (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    await redis.ping();
    // ioredis only reports a database that does not exist, and goes on in database 0.
    if (cause) throw cause;
  } catch (error) {
    redis.disconnect();
    throw new ConfigError(
      `--queue: ${shown} cannot be used (${messageOf(cause ?? error) || 'no answer'}); start Redis there, and give any password in the URL or as DRILLBENCH_QUEUE_PASSWORD`,
    );
  }
  const warn = (): void => note(`warning: the connection to ${shown} was lost, and is being made again`);
  redis.once('reconnecting', warn).on('ready', () => redis.off('reconnecting', warn).once('reconnecting', warn));
  return { redis, [Symbol.dispose]: () => redis.disconnect() };
}

/** Resolves when an interrupted command has no connection, and would wait for each of its last words to time out. */
export async function givenUp({ redis }: Connection, signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
  do await sleep(GRACE_MS, undefined, { ref: false });
  while (redis.status === 'ready');
}
