import type { ChildProcess } from 'node:child_process';
import { type Carrier, keepTail } from '../session/carrier.ts';

interface CarriedChild extends Pick<Carrier, 'toRelay' | 'fromRelay' | 'complaints'> {
  closed: Promise<{ code: number; signal: NodeJS.Signals | null }>;
}

/** The parts of a carrier that bubblewrap and a plain process share. */
export function carryChild(child: ChildProcess): CarriedChild {
  let failure: string | undefined;
  child.on('error', (error) => {
    failure = error.message;
  });
  const { stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) throw new Error('The sandbox did not start: too many open files; raise ulimit -n');
  const tail = keepTail(stderr);
  return {
    toRelay: stdin,
    fromRelay: stdout,
    complaints: () => failure ?? tail(),
    closed: new Promise((resolve) => child.on('close', (code, signal) => resolve({ code: code ?? 1, signal }))),
  };
}
