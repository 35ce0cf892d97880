import { AsyncLocalStorage } from 'node:async_hooks';
import { promiseHooks } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { messageOf, modulePath } from '#core';
import { note } from '../shell/output.ts';
import { ANSWER, BEAT, BEAT_MS, HANDSHAKE, ON_STALL } from './stall-protocol.ts';

/** A scorer shares its thread with every trial, so it may hold it for far less than its whole time. */
const MAX_STALL_MS = 20_000;

const failScorer = new AsyncLocalStorage<(error: unknown) => void>();
let isWatched = false;

/** Runs a scorer so that an endless loop in it, or a throw from one of its timers, is a rejection like any other. */
export function guardScorer<T>(score: () => Promise<T>, timeoutMs: number): Promise<T> {
  if (!isWatched) startWatchdog(Math.min(timeoutMs, MAX_STALL_MS));
  isWatched = true;
  let ended = false;
  return new Promise<T>((resolve, reject) => {
    const fail = (error: unknown): void =>
      ended ? note(`warning: a scorer that had already ended threw: ${messageOf(error)}`) : reject(error);
    // Ending a loop drops every pending microtask, so a scorer starts when no other trial has any.
    setImmediate(() => failScorer.run(fail, async () => score()).then(resolve, reject));
  }).finally(() => {
    ended = true;
  });
}

/** Hands an uncaught error to the scorer whose code threw it. False if none did. */
export function blameScorer(error: unknown): boolean {
  const fail = failScorer.getStore();
  if (fail) setImmediate(fail, error);
  return fail !== undefined;
}

/**
 * Raises an uncaught error here and now, whatever `try` surrounds us: a promise hook has no caller to throw to. Handling
 * one is what makes Node leave the current async context, without which it aborts once the scorer is ended.
 */
function throwUncaught(error: Error): void {
  const stop = promiseHooks.onInit(() => {
    stop();
    throw error;
  });
  void Promise.resolve();
}

function startWatchdog(stallMs: number): void {
  const shared = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  setInterval(() => Atomics.add(shared, BEAT, 1), BEAT_MS).unref();

  // The watchdog has this run in the middle of whatever holds the thread, so the async context is the culprit's.
  const onStall = (): void => {
    const inScorer = failScorer.getStore() !== undefined;
    Atomics.store(shared, HANDSHAKE, inScorer ? ANSWER.scorer : ANSWER.other);
    Atomics.notify(shared, HANDSHAKE);
    if (!inScorer) return;
    Atomics.wait(shared, HANDSHAKE, ANSWER.scorer);
    throwUncaught(
      new Error(`it ran for ${stallMs / 1000} s without a pause; look for an endless loop or a slow pattern`),
    );
  };
  Reflect.set(globalThis, Symbol.for(ON_STALL), onStall);

  const worker = new Worker(modulePath(import.meta.url, './stall-watchdog'), { workerData: { shared, stallMs } });
  worker.on('error', (error) => note(`warning: a scorer that loops cannot be stopped: ${messageOf(error)}`)).unref();
}
