import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundleProgram, modulePath } from '#core';

export interface EngineRequest {
  id: number;
  lane: number;
  sql: string;
  format: string;
}
export interface EngineReply {
  id: number;
  text?: string;
  error?: string;
  peakMemoryMb: number;
}

/** Embedded ClickHouse in a child process, so that ours never loads it and gets all of its memory back. */
export interface EngineProcess extends AsyncDisposable {
  /** Each lane is a session of its own, and lanes run in parallel. */
  run(sql: string, options?: { lane?: number; format?: string }): Promise<string>;
  rows<Row>(sql: string): Promise<Row[]>;
  readonly peakMemoryMb: number;
}

const STDERR_KEPT = 2000;
// With one arena that keeps its pages, each statement reuses what the last one freed, which lowers both the peak and the page faults.
const ALLOCATOR =
  'narenas:1,percpu_arena:disabled,oversize_threshold:0,prof:false,thp:always,dirty_decay_ms:-1,muzzy_decay_ms:-1';

/** Starts an engine whose own files go in a new folder under `parent`. Disposing of it, or aborting, kills it. */
export async function startEngine(parent: string, signal?: AbortSignal): Promise<EngineProcess> {
  await mkdir(parent, { recursive: true });
  const home = await mkdtemp(join(parent, 'engine-'));
  const program = join(home, 'engine.mjs');
  await writeFile(program, await bundleProgram({ entry: modulePath(import.meta.url, './engine-program') }));
  const child = fork(program, [createRequire(import.meta.url).resolve('chdb'), join(home, 'data')], {
    env: { TZ: 'UTC', JE_MALLOC_CONF: ALLOCATOR },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  });
  let stderr = '';
  child.stderr?.on('data', (data) => {
    stderr = (stderr + data).slice(-STDERR_KEPT);
  });
  const waiting = new Map<number, (reply: EngineReply) => void>();
  child.on('message', (reply: EngineReply) => waiting.get(reply.id)?.(reply));
  const ended = once(child, 'close').then(
    ([code, killedBy]) =>
      new Error(`the telemetry engine ended (${killedBy ?? `exit code ${code}`}): ${stderr.trim()}`),
    (error: Error) => error,
  );
  let requests = 0;
  let peakMemoryMb = 0;
  const run: EngineProcess['run'] = async (sql, { lane = 0, format = 'JSONEachRow' } = {}) => {
    const id = requests++;
    const reply = await new Promise<EngineReply>((resolve, reject) => {
      waiting.set(id, resolve);
      void ended.then(reject);
      // A failure to send means that the child has ended, which is reported above.
      child.send({ id, lane, sql, format } satisfies EngineRequest, () => {});
    }).finally(() => waiting.delete(id));
    peakMemoryMb = reply.peakMemoryMb;
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.text ?? '';
  };
  return {
    run,
    rows: async (sql) => (await run(sql)).split('\n').flatMap((line) => (line ? [JSON.parse(line)] : [])),
    get peakMemoryMb() {
      return peakMemoryMb;
    },
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      await ended;
      await rm(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
