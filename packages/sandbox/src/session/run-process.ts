import { PassThrough, type Readable, Writable } from 'node:stream';
import type { ExecOptions, ExecResult, SandboxProcess } from '#core';
import { DEFAULT_EXEC_TIMEOUT_MS, MAX_EXEC_OUTPUT_BYTES, RELAY_PATIENCE_MS } from '../limits.ts';
import type { Session } from './session.ts';

const KILLED = 137;
const TIMED_OUT = 124;

export function spawnIn(session: Session, argv: string[], env: Record<string, string> = {}): SandboxProcess {
  const stdio = session.link.open();
  const errors = session.link.open().end();
  const call = session.call({ op: 'spawn', argv, env, stdio: stdio.id, stderr: errors.id });
  const exited = call.reply.then((reply) => reply?.exitCode ?? KILLED);
  // The caller may be reading output when the sandbox is lost, and look at `exited` only afterwards.
  exited.catch(() => {});
  return {
    // Input for a process that has gone is dropped: its exit code says what happened, and a broken pipe would not.
    stdin: new Writable({
      write: (chunk, _encoding, done) => (stdio.writable ? stdio.write(chunk, () => done()) : done()),
      final: (done) => (stdio.writable ? stdio.end(() => done()) : done()),
    }),
    stdout: stdio.pipe(new PassThrough()),
    stderr: errors.pipe(new PassThrough()),
    exited,
    kill: () => session.kill(call),
  };
}

export async function execIn(session: Session, command: string, options: ExecOptions = {}): Promise<ExecResult> {
  const { timeoutMs = DEFAULT_EXEC_TIMEOUT_MS, env } = options;
  const child = spawnIn(session, ['bash', '-c', command], env);
  child.stdin.end();
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    child.kill();
  }, timeoutMs);
  const output = Promise.all([collect(child.stdout), collect(child.stderr)]);
  const code = await child.exited.finally(() => clearTimeout(timer));
  const [stdout, stderr] = await session.within(RELAY_PATIENCE_MS, output);
  if (!timedOut) return { ok: code === 0, exitCode: code, stdout, stderr };
  return { ok: false, exitCode: TIMED_OUT, stdout, stderr: `${stderr}\n[timed out after ${timeoutMs} ms]` };
}

async function collect(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    if (bytes < MAX_EXEC_OUTPUT_BYTES) chunks.push(chunk);
    bytes += chunk.length;
  }
  const text = Buffer.concat(chunks, Math.min(bytes, MAX_EXEC_OUTPUT_BYTES)).toString();
  return bytes > MAX_EXEC_OUTPUT_BYTES ? `${text}\n[${bytes - MAX_EXEC_OUTPUT_BYTES} more bytes were dropped]` : text;
}
