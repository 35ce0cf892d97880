import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Duplex, Readable, Writable } from 'node:stream';
import { outputPipes } from './pipes.ts';

/** After a process exits, how long and how much of its output is still taken while its children hold the pipe open. */
const LINGER_MS = 50;
const LINGER_BYTES = 8 * 1024 * 1024;

/** Groups that may still have members, the leader's background children included. */
const groups = new Set<number>();

export interface ProcessRequest {
  argv: string[];
  cwd: string;
  pipeFolder?: string;
  env: Record<string, string>;
  stdio: Duplex;
  stderr: Duplex;
  onExit(code: number): void;
}

/** Starts a process in a group of its own. One that cannot start exits 126 or 127, as it would in a shell. */
export function startProcess({
  argv,
  cwd,
  pipeFolder,
  env,
  stdio,
  stderr,
  onExit,
}: ProcessRequest): number | undefined {
  const [command = '', ...args] = argv;
  stderr.resume();
  const refuse = (error: unknown): void => {
    stdio.resume().end();
    stderr.end(`${command}: ${error}\n`);
    onExit(String(error).includes('ENOENT') ? 127 : 126);
  };
  const [out, errors] = (pipeFolder && outputPipes(pipeFolder)) || [];
  let child: ChildProcess;
  try {
    const outputs = [out, errors].map((pipe) => pipe?.descriptor ?? 'pipe');
    child = spawn(command, args, { cwd, env, detached: true, stdio: ['pipe', ...outputs] }).on('error', refuse);
  } catch (error) {
    refuse(error);
    return undefined;
  } finally {
    for (const pipe of [out, errors]) if (pipe) closeSync(pipe.descriptor);
  }
  const { pid, stdin } = child;
  const [output, complaints] = [out?.source ?? child.stdout, errors?.source ?? child.stderr];
  if (pid === undefined || !stdin || !output || !complaints) return undefined;
  groups.add(pid);
  volunteerForOomKiller(pid);
  stdin.on('error', () => {}).on('close', () => stdio.unpipe().resume());
  stdio.pipe(stdin);
  const finishers = [forward(output, stdio), forward(complaints, stderr)];
  child.on('exit', (code, signal) => {
    for (const finish of finishers) finish();
    if (!signalGroup(pid, 0)) groups.delete(pid);
    onExit(signal ? 128 + constants.signals[signal] : (code ?? 1));
  });
  return pid;
}

/** Whether the group had any member to signal. */
export function signalGroup(pid: number, signal: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

export function killEveryGroup(): void {
  for (const pid of groups) signalGroup(pid, 'SIGKILL');
}

/** When memory runs out the kernel then picks this process over the relay, and the workspace can still be scored. */
function volunteerForOomKiller(pid: number): void {
  try {
    writeFileSync(`/proc/${pid}/oom_score_adj`, '1000');
  } catch {
    // macOS has no such file, and the process may have ended already.
  }
}

/** Copies output with back-pressure. The result is to be called on exit, and ends the copy even if the pipe stays open. */
function forward(source: Readable, target: Writable): () => void {
  let allowance: number | undefined;
  const end = (): void => {
    if (target.writable) target.end();
  };
  source.on('data', (chunk: Buffer) => {
    // Output of background children is read and dropped, so that they neither block nor die of a broken pipe.
    if (!target.writable) return;
    const hasRoom = target.write(chunk);
    if (allowance === undefined) {
      if (!hasRoom) source.pause();
    } else {
      allowance -= chunk.length;
      if (allowance < 0) end();
    }
  });
  source.on('close', end).on('error', end);
  target.on('drain', () => source.resume()).on('close', () => source.resume());
  return () => {
    allowance = LINGER_BYTES;
    source.resume();
    // The immediate lets the event loop read the pipe once more, however late the timer fires.
    setTimeout(() => setImmediate(end), LINGER_MS);
  };
}
