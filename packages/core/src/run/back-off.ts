/** Trials that meet the same overload report it together, and should count as one signal. */
const BACK_OFF_EVERY_MS = 5000;

/** Halves a pool's concurrency when `pressure` fires. Call the result as each trial ends, and it grows back. */
export function backOff(pool: { concurrency: number }, pressure: EventTarget | undefined): () => void {
  const most = pool.concurrency;
  let backedOffAt = Number.NEGATIVE_INFINITY;
  const calm = (): boolean => performance.now() - backedOffAt > BACK_OFF_EVERY_MS;
  pressure?.addEventListener('pressure', () => {
    if (!calm()) return;
    backedOffAt = performance.now();
    pool.concurrency = Math.ceil(pool.concurrency / 2);
  });
  return () => {
    if (calm()) pool.concurrency = Math.min(pool.concurrency + 1, most);
  };
}
