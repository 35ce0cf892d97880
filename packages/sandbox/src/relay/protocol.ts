import type { Readable } from 'node:stream';

/*
 * The host opens one control channel and writes a `Request` to it on each line. The relay answers on the same channel,
 * with lines that carry the request's id. Streams travel on channels of their own, which the request names. Every
 * channel that the relay opens is a connection to the door.
 */

export interface RelaySettings {
  workspace: string;
  home: string;
  env: Record<string, string>;
  doorPort?: number;
  /** Where pipes for processes' output can be made. A jail has no such folder. */
  pipeFolder?: string;
  /** Set for a plain process: the host folder that holds the sandbox, which the relay removes when it ends. */
  hostFolder?: string;
  /** Limits that no kernel mechanism enforces, so that the relay has to watch them. */
  watch?: { memoryMb: number; pids: number };
}

export interface FileEntry {
  path: string;
  bytes: number;
  executable?: boolean;
  link?: boolean;
}

export type Operation =
  | { op: 'setup'; settings: RelaySettings }
  | { op: 'spawn'; argv: string[]; env: Record<string, string>; stdio: number; stderr: number }
  | { op: 'kill'; target: number }
  | { op: 'ping' }
  | { op: 'write'; files: FileEntry[]; content: number }
  | { op: 'read'; path: string; maxBytes: number; content: number };

export type Request = Operation & { id: number };

/** Calls `onLine` for each line, or `onOverflow` once a line passes `maxLength`. */
export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
  limit?: { maxLength: number; onOverflow(): void },
): void {
  let partial = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (partial + text).split('\n');
    partial = lines.pop() ?? '';
    for (const line of lines) onLine(line);
    if (limit && partial.length > limit.maxLength) limit.onOverflow();
  });
}
