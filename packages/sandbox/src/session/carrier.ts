import type { Readable, Writable } from 'node:stream';
import { bundleProgram, modulePath } from '#core';

/** A running relay, in a container, in bubblewrap or bare. This is all that a backend has to provide. */
export interface Carrier {
  toRelay: Writable;
  fromRelay: Readable;
  /** The end of what was printed on stderr, for when the relay does not start. */
  complaints(): string;
  /** Asked once the relay's output has ended. It is 128 + n after signal n, and throws if the cause lay outside. */
  exitCode(): Promise<number>;
  /** Ends everything inside, and waits until it is gone. `groups` are the process groups known to be running. */
  stop(groups: number[]): Promise<void>;
}

/** Node's arguments for running the relay. It is passed as text, so no image or mount has to hold it. */
export async function relayArguments(): Promise<string[]> {
  const program = await bundleProgram({ entry: modulePath(import.meta.url, '../relay/main') });
  return ['--v8-pool-size=1', '--input-type=module', '--eval', program];
}

/** Keeps the last of a stream's text, without control characters. */
export function keepTail(stream: Readable): () => string {
  let tail = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    tail = (tail + text).slice(-2000);
  });
  return () => tail.replace(/[^\P{Cc}\n]/gu, '').trim();
}
