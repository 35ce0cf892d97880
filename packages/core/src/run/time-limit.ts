import { setTimeout as sleep } from 'node:timers/promises';

const STEP_MS = 250;
/** A timer later than this means that this process was blocked or asleep. */
const LATE_MS = 500;

/** Resolves when the time is up, leaving out any in which this process could serve nobody. It rejects on the signal. */
export async function timeLimit(limitMs: () => number, signal: AbortSignal): Promise<void> {
  for (let usedMs = 0; usedMs < limitMs();) {
    const stepMs = Math.min(Math.max(limitMs() - usedMs, 20), STEP_MS);
    const start = performance.now();
    await sleep(stepMs, undefined, { signal });
    usedMs += Math.min(performance.now() - start, stepMs + LATE_MS);
  }
}
