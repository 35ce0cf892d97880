import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { bundleProgram, cacheDir, fingerprint, messageOf, modulePath, ProjectFault, writeAtomic } from '#core';
import { TRANSFORM_TIME_MS } from '../limits.ts';
import type { TransformJob, TransformReply } from './transform-worker.ts';

const MOST_IDLE = 2;
/** QuickJS cannot be interrupted inside some built-ins, such as a search of a vast sparse array. Then the thread is ended. */
const KILL_AFTER_MS = 10 * TRANSFORM_TIME_MS;

const idle: Worker[] = [];

async function startThread(): Promise<Worker> {
  try {
    const program = await bundleProgram({ entry: modulePath(import.meta.url, './transform-worker') });
    const path = cacheDir('programs', `transform-${fingerprint(program)}.mjs`);
    if (!existsSync(path)) await writeAtomic(path, program);
    const engineUrl = pathToFileURL(createRequire(import.meta.url).resolve('quickjs-emscripten')).href;
    const thread = new Worker(path, { workerData: { engineUrl }, env: {}, execArgv: [], stdout: true, stderr: true });
    await once(thread, 'message');
    return thread;
  } catch (error) {
    throw new ProjectFault(`the transformation engine did not start: ${messageOf(error)}`);
  }
}

/** Runs code on a thread that is doing nothing else, so that one project's endless loop delays no other project. */
export async function runOnThread(job: TransformJob): Promise<TransformReply> {
  const thread = idle.pop() ?? (await startThread());
  thread.ref();
  thread.postMessage(job);
  const reply: TransformReply = await once(thread, 'message', { signal: AbortSignal.timeout(KILL_AFTER_MS) }).then(
    ([message]) => message,
    (error) => ({ error: error.name === 'AbortError' ? 'interrupted' : messageOf(error) }),
  );
  // An engine that hit a limit may be damaged, and its heap never shrinks.
  const sound = 'output' in reply && !reply.output.startsWith('{"error"');
  if (sound && idle.length < MOST_IDLE) {
    thread.unref();
    idle.push(thread);
  } else void thread.terminate();
  return reply;
}
