import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentOutput } from '../contracts/agent.ts';
import type { SandboxProcess } from '../contracts/sandbox.ts';

export const MAX_OUTPUT_MIB = 32;
export const MAX_OUTPUT_LINES = 200_000;
const KEPT_STDERR = 64 * 1024;
/** A process that the agent left in the background may hold its output open. */
const DRAIN_MS = 1000;

export interface Watch {
  /** Settles when the process has printed more than a record may hold. */
  overflowed: Promise<void>;
  /** What it printed, once it has ended. */
  collect(): Promise<Pick<AgentOutput, 'lines' | 'stderr'>>;
}

/** Reads a process's output in bounded memory, stamping each line as it arrives. */
export function watchOutput({ stdout, stderr }: SandboxProcess): Watch {
  const lines: AgentOutput['lines'] = [];
  let partial = '';
  let errors = '';
  let size = 0;
  const overflowed = new Promise<void>((overflow) => {
    const isOver = (chunk: string): boolean => {
      size += chunk.length;
      const over = size > MAX_OUTPUT_MIB * 2 ** 20 || lines.length > MAX_OUTPUT_LINES;
      if (over) overflow();
      return over;
    };
    stdout.setEncoding('utf8').on('data', (chunk: string) => {
      if (isOver(chunk)) return;
      const [first = '', ...rest] = chunk.split('\n');
      partial += first;
      for (const next of rest) {
        lines.push({ text: partial, at: Date.now() });
        partial = next;
      }
    });
    stderr.setEncoding('utf8').on('data', (chunk: string) => {
      if (!isOver(chunk)) errors = (errors + chunk).slice(-KEPT_STDERR);
    });
  });
  const drained = Promise.allSettled([finished(stdout), finished(stderr)]);
  return {
    overflowed,
    async collect() {
      await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false })]);
      return { lines: partial === '' ? [...lines] : [...lines, { text: partial, at: Date.now() }], stderr: errors };
    },
  };
}
