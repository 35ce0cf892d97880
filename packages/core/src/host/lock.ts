import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../errors.ts';

const STALE_MS = 10_000;
const POLL_MS = 50;

/** Takes a lock named by a path, if it is free. The lock of a killed process lapses after ten seconds. */
export async function tryLock(path: string): Promise<AsyncDisposable | undefined> {
  const { default: lockfile } = await import('proper-lockfile');
  await mkdir(dirname(path), { recursive: true });
  try {
    // The default handler throws from a timer when a suspended laptop lets the lock lapse, which would end the batch.
    const release = await lockfile.lock(path, { realpath: false, stale: STALE_MS, update: 1000, onCompromised() {} });
    return { [Symbol.asyncDispose]: () => release().catch(() => {}) };
  } catch (error) {
    if (hasCode(error, 'ELOCKED')) return undefined;
    throw error;
  }
}

/** Waits for a lock that holds across processes: `await using _ = await lock(path)`. */
export async function lock(path: string, signal?: AbortSignal): Promise<AsyncDisposable> {
  for (;;) {
    const held = await tryLock(path);
    if (held) return held;
    await sleep(POLL_MS, undefined, { signal });
  }
}
