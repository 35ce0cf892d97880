import type { Duplex, Readable, Writable } from 'node:stream';

export const SANDBOX_KINDS = ['docker', 'bubblewrap', 'none'] as const;
export type SandboxKind = (typeof SANDBOX_KINDS)[number];

/** What a tool must be built for: Linux and the daemon's architecture, or the host's own for a plain process. */
export interface Platform {
  os: 'linux' | 'darwin';
  arch: 'x64' | 'arm64';
}

/** A pinned program or library, fetched from npm on the host when first needed and shown read-only in a sandbox. */
export interface SandboxTool {
  /** Its folder's name. */
  name: string;
  /** Exact npm specs, such as `name@1.2.3`. They are installed side by side in `<folder>/node_modules`. */
  packages(platform: Platform): string[];
  /** Commands to put on PATH, each with its file's path under `node_modules`. */
  commands?(platform: Platform): Record<string, string>;
}

export interface SandboxFile {
  /** Relative to the workspace, or to the home folder when it starts with `~/`. */
  path: string;
  content: string | Uint8Array;
  executable?: boolean;
  /** Makes a symbolic link whose target is `content`. */
  link?: boolean;
}

export interface SandboxLimits {
  memoryMb: number;
  pids: number;
  cpus: number;
  diskMb: number;
}

export interface SandboxRequest {
  /** Node is always there, and need not be listed. */
  tools: SandboxTool[];
  /** Debian packages to add to the image. */
  packages?: string[];
  /** Set for every process. No variable of the host's ever is. */
  env: Record<string, string>;
  /** The sandbox listens on this loopback port and hands each connection to `accept`. Nothing else leaves it. */
  door: { port: number; accept(connection: Duplex): void };
  limits?: Partial<SandboxLimits>;
  signal?: AbortSignal;
}

/** The sandbox went away through no fault of its user, as when the daemon dies. */
export class SandboxLost extends Error {
  override name = 'SandboxLost';
}

export interface ExecOptions {
  timeoutMs?: number;
  env?: Record<string, string>;
}

export interface ExecResult {
  ok: boolean;
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface SandboxProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** The exit code, 128 + n after signal n. It rejects only when the sandbox itself was lost through no fault of its user. */
  exited: Promise<number>;
  /** Ends the process and its group at once. */
  kill(): void;
}

/** What a scorer may do in the sandbox that the agent left. */
export interface SandboxView {
  /** The workspace's absolute path, as seen inside. Commands start there. */
  workspace: string;
  /** Runs a shell command. Processes it leaves in the background live on, and do not hold up the result. */
  exec(command: string, options?: ExecOptions): Promise<ExecResult>;
  readFile(path: string): Promise<string>;
}

export interface Sandbox extends SandboxView, AsyncDisposable {
  kind: SandboxKind;
  home: string;
  spawn(argv: string[], options?: { env?: Record<string, string> }): SandboxProcess;
  writeFiles(files: SandboxFile[]): Promise<void>;
}

/** A provider's own Node program, run with no network, no writable path and one read-only folder of data. */
export interface JailRequest {
  /**
   * A bundled ES module. It gets `JAIL_DATA` (the folder), `JAIL_TOOLS` (which holds `<tool name>/node_modules`) and
   * `JAIL_SCRATCH`: a small folder of its own to start up in, which it makes read-only before it takes any input.
   */
  program: string;
  tools: SandboxTool[];
  /** An immutable host folder. Where it cannot be mounted it is copied, and the copy may be reused by this path. */
  dataDir: string;
  limits?: Partial<SandboxLimits>;
}

export interface Jail extends SandboxProcess, AsyncDisposable {}

/** One way of isolating a process. */
export interface SandboxBackend {
  kind: SandboxKind;
  /** Fetches tools and builds the image ahead of the trials, so that no trial's timings include it. */
  prepare(needs: Pick<SandboxRequest, 'tools' | 'packages' | 'signal'>, say: (line: string) => void): Promise<void>;
  start(request: SandboxRequest): Promise<Sandbox>;
  jail(request: JailRequest): Promise<Jail>;
}
