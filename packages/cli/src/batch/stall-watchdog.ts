import { Session } from 'node:inspector';
import { setTimeout as sleep } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { ANSWER, BEAT, BEAT_MS, HANDSHAKE, ON_STALL } from './stall-protocol.ts';

const { shared, stallMs }: { shared: Int32Array; stallMs: number } = workerData;

/** An inspector session opens no port, and its messages reach a thread that is busy. */
function endStalledScorer(): void {
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `globalThis[Symbol.for('${ON_STALL}')]()` });
  Atomics.wait(shared, HANDSHAKE, ANSWER.none);
  // The main thread waits until this is queued, so that the scorer takes no further step in between.
  if (Atomics.load(shared, HANDSHAKE) !== ANSWER.scorer) session.disconnect();
  else session.post('Runtime.terminateExecution', () => session.disconnect());
  Atomics.store(shared, HANDSHAKE, ANSWER.none);
  Atomics.notify(shared, HANDSHAKE);
}

// Counted in beats, so that a machine that slept does not look like a stall.
for (let missed = 0; ;) {
  const before = Atomics.load(shared, BEAT);
  await sleep(BEAT_MS);
  missed = Atomics.load(shared, BEAT) === before ? missed + 1 : 0;
  if (missed * BEAT_MS <= stallMs + BEAT_MS) continue;
  endStalledScorer();
  missed = 0;
}
