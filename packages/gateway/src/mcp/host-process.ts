import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { holdsCredential, redact, registerSecret, type SandboxProcess, type ServerCommand } from '#core';
import { MODEL_KEY_VARIABLES } from '../credentials/resolve-upstreams.ts';
import type { Variables } from './expand.ts';

const GRACE_SEC = 3;
/** A shell often holds a password such as "postgres", and masking that word would damage what the agent reads. */
const MIN_INHERITED_SECRET = 16;
const KEPT_OUTPUT_CHARS = 64 * 1024;
const SHOWN_OUTPUT_CHARS = 1500;

/**
 * Runs a command beside a watcher in its process group. The watcher reads a pipe that only we hold, so when we die,
 * even by `kill -9`, the read ends and it stops the group.
 */
const WATCHED = `( (trap '' TERM; read _ <&3; kill -TERM 0; sleep ${GRACE_SEC}; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-`;

/** An MCP server's process, on the host or in a sandbox. */
export interface ServerProcess {
  stdin: Writable;
  stdout: Readable;
  /** Settles, with how it ended and the last of what it printed, when the process is gone. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

/** Keeps the end of what the streams carry. */
function tailOf(streams: Readable[]): () => string {
  let text = '';
  for (const stream of streams) {
    stream.on('data', (chunk) => {
      text = (text + chunk).slice(-KEPT_OUTPUT_CHARS);
    });
  }
  return () => (text.trim() ? `: ${redact(text).trim().slice(-SHOWN_OUTPUT_CHARS)}` : '');
}

export function inSandbox(process: SandboxProcess): ServerProcess {
  const tail = tailOf([process.stderr]);
  const ended = process.exited.then(
    (code) => `exited with ${code}${tail()}`,
    () => 'was lost with its sandbox',
  );
  return { stdin: process.stdin, stdout: process.stdout, ended, stop: async () => process.kill() };
}

/** Starts an operator's own server. It gets the host's variables, except for the models' keys. */
export function onHost(command: ServerCommand, host: Variables, protocol: 'stdio' | 'http'): ServerProcess {
  const inherited = Object.entries(host).filter(([name]) => !MODEL_KEY_VARIABLES.includes(name));
  for (const [name, value = ''] of inherited) {
    if (holdsCredential(name, value) && value.length >= MIN_INHERITED_SECRET) registerSecret(value);
  }
  const child = spawn('/bin/sh', ['-c', WATCHED, 'sh', command.command, ...(command.args ?? [])], {
    cwd: command.cwd,
    env: { ...Object.fromEntries(inherited), ...command.env },
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const { stdin, stdout, stderr } = child;
  const tail = tailOf(protocol === 'http' ? [stdout, stderr] : [stderr]);
  const exit = once(child, 'exit');
  const ended = exit.then(
    async ([code, signal]) => {
      if (!stderr.closed) await once(stderr, 'close', { signal: AbortSignal.timeout(200) }).catch(() => {});
      return `exited with ${code ?? signal}${tail()}`;
    },
    (error) => `could not start in ${command.cwd ?? 'this folder'} (${error.message})`,
  );
  const signalGroup = (signal: NodeJS.Signals): void => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, signal);
    } catch {
      // The group is already gone.
    }
  };
  let stopping: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    signalGroup('SIGTERM');
    const timer = setTimeout(() => signalGroup('SIGKILL'), GRACE_SEC * 1000);
    await ended;
    clearTimeout(timer);
    signalGroup('SIGKILL');
    for (const pipe of child.stdio) pipe?.destroy();
  };
  return { stdin, stdout, ended, stop: () => (stopping ??= stop()) };
}
