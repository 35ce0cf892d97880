import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/** The clock of the project that is being scored, and a count of the scorer's looks at that project. */
export interface WaitScope {
  /** Lets this much of the project's time pass, `realMs` of it by sleeping. */
  advance(ms: number, realMs: number): Promise<void>;
  looks(): number;
  sandbox?: { readonly ranCommand: boolean };
}

/** Once a scorer has run a command, each wait gives the sandbox real time: this much a pause, and this much in all. */
const REAL_PAUSE_MS = 1000;
const REAL_WAIT_MS = 30_000;

export const waitScope = new AsyncLocalStorage<WaitScope>();

export interface WaitOptions {
  /** The default is 30,000. */
  timeoutMs?: number;
  /** The default is 1,000. */
  intervalMs?: number;
  /** What is awaited, for the error's message. */
  description?: string;
}

/** The condition of a wait did not come to hold in time. */
export class WaitTimeoutError extends Error {
  override name = 'WaitTimeoutError';
}

type Probe<Value> = () => Value | Promise<Value>;
type Look<Value> = { value: Value } | { error: unknown };

/** Probes now and after each interval, until `spanMs` has passed. */
async function* poll<Value>(probe: Probe<Value>, spanMs: number, intervalMs: number): AsyncGenerator<Look<Value>> {
  const scope = waitScope.getStore();
  const started = performance.now();
  for (let skippedMs = 0; ;) {
    const looks = scope?.looks();
    let look: Look<Value>;
    try {
      look = { value: await probe() };
    } catch (error) {
      look = { error };
    }
    yield look;
    const leftMs = spanMs - skippedMs - (performance.now() - started);
    if (leftMs <= 0) return;
    const pauseMs = Math.max(1, Math.min(intervalMs, leftMs));
    // A probe that never asked the project awaits something else, such as a process, which only real time moves.
    if (scope && scope.looks() !== looks) {
      const patient = scope.sandbox?.ranCommand && performance.now() - started < REAL_WAIT_MS;
      const realMs = patient ? Math.min(pauseMs, REAL_PAUSE_MS) : 0;
      await scope.advance(pauseMs, realMs);
      skippedMs += pauseMs - realMs;
    } else await sleep(pauseMs);
  }
}

/** Resolves to the last of `consecutive` (3) values in a row that satisfy the predicate, 2,000 ms apart by default. */
export async function waitForConsistent<Value>(
  probe: Probe<Value>,
  predicate: (value: Value) => boolean,
  options: WaitOptions & { consecutive?: number } = {},
): Promise<Value> {
  const { timeoutMs = 30_000, intervalMs = 2000, consecutive = 3, description = 'a condition' } = options;
  let streak = 0;
  let cause: unknown;
  for await (const look of poll(probe, timeoutMs, intervalMs)) {
    cause = 'error' in look ? look.error : undefined;
    streak = 'value' in look && predicate(look.value) ? streak + 1 : 0;
    if ('value' in look && streak >= consecutive) return look.value;
  }
  const why = cause instanceof Error ? `; the last probe failed: ${cause.message}` : '';
  throw new WaitTimeoutError(`waited ${timeoutMs} ms for ${description}${why}`, { cause });
}

/** Resolves to the first value that satisfies the predicate, or throws `WaitTimeoutError`. A probe that throws is retried. */
export function waitFor<Value>(
  probe: Probe<Value>,
  predicate: (value: Value) => boolean,
  options: WaitOptions = {},
): Promise<Value> {
  return waitForConsistent(probe, predicate, { ...options, intervalMs: options.intervalMs ?? 1000, consecutive: 1 });
}

/** Like `waitFor`, but when time runs out it probes once more and resolves to that. */
export async function waitForOrLast<Value>(
  probe: Probe<Value>,
  predicate: (value: Value) => boolean,
  options?: WaitOptions,
): Promise<Value> {
  try {
    return await waitFor(probe, predicate, options);
  } catch (error) {
    if (error instanceof WaitTimeoutError) return probe();
    throw error;
  }
}

/** Like `waitForOrLast`, but after a success it goes on probing for `settleMs` (5,000) and resolves to the last value. */
export async function waitForSettled<Value>(
  probe: Probe<Value>,
  predicate: (value: Value) => boolean,
  options: WaitOptions & { settleMs?: number } = {},
): Promise<Value> {
  let last: Value = await waitForOrLast(probe, predicate, options);
  if (!predicate(last)) return last;
  for await (const look of poll(probe, options.settleMs ?? 5000, options.intervalMs ?? 1000)) {
    if ('value' in look) last = look.value;
  }
  return last;
}
