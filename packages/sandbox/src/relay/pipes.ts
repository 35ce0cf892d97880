import { execFileSync } from 'node:child_process';
import { constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';

export interface Pipe {
  source: Socket;
  /** The writing end. The caller closes it once the child has it. */
  descriptor: number;
}

/**
 * Real pipes for a child's stdout and stderr. Node's own are sockets, which Linux will not open as /dev/stdout. There
 * are none when the agent has used up its processes or locked the folder, and sockets then have to do.
 */
export function outputPipes(folder: string): [Pipe, Pipe] | undefined {
  const stem = `${folder}/.pipe-${Math.random().toString(36).slice(2)}`;
  const paths = [`${stem}-1`, `${stem}-2`] as const;
  try {
    execFileSync('mkfifo', paths, { stdio: 'ignore' });
    const pipes: [Pipe, Pipe] = [open(paths[0]), open(paths[1])];
    for (const path of paths) rmSync(path);
    return pipes;
  } catch {
    return undefined;
  }
}

function open(path: string): Pipe {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return { descriptor: openSync(path, constants.O_WRONLY), source: new Socket({ fd, writable: false }) };
}
