import { createInterface } from 'node:readline';
import { bundleProgram, type Jail, modulePath, ProjectFault, type SandboxBackend, type SandboxTool } from '#core';
import { quote } from '../generate/sql.ts';
import { type Answer, QueryError, type Statement } from './engine.ts';
import { ENGINE_TOOL_NAME, type JailCommand, type JailReply, libraryName, toLine } from './protocol.ts';

/** The build that our `chdb` dependency pins, which is the one that writes the snapshots. */
export const ENGINE_VERSION = '26.7.3-stable.1';
const JAIL_LIMITS = { memoryMb: 6144, pids: 2048 };
const KEPT_STDERR_CHARS = 600;

export const engineTool: SandboxTool = {
  name: ENGINE_TOOL_NAME,
  packages: ({ os, arch }) => [`${libraryName(os, arch)}@${ENGINE_VERSION}`],
};

/** A snapshot as the engine needs it: its folder, and the SQL that attaches it where the jail shows it. */
export interface EngineData {
  dir: string;
  attach(dir: string): string[];
}

/** The process ended with the query unanswered. `blameless` means that we ended it because of another query. */
export class EngineLost extends ProjectFault {
  blameless = false;
}

/** One run of the jailed program. */
export class EngineProcess implements AsyncDisposable {
  lost: EngineLost | undefined;
  private readonly jail: Jail;
  private readonly waiting = new Map<number, { resolve(answer: Answer): void; reject(error: Error): void }>();
  private readonly dataDir: Promise<string | undefined>;
  private lastId = 0;

  static async start(backend: SandboxBackend, data: EngineData): Promise<EngineProcess> {
    const program = await bundleProgram({ entry: modulePath(import.meta.url, './jail-program') });
    const jail = await backend.jail({ program, tools: [engineTool], dataDir: data.dir, limits: JAIL_LIMITS });
    const engine = new EngineProcess(jail);
    try {
      const statements = data.attach((await engine.dataDir) ?? '');
      // With no isolation there is nothing to seal, and a read-only folder would be left behind on the host.
      await engine.send({ type: 'open', id: 0, statements, seal: backend.kind !== 'none' });
      return engine;
    } catch (error) {
      await engine[Symbol.asyncDispose]();
      throw error instanceof QueryError ? new ProjectFault(`the snapshot did not open: ${error.message}`) : error;
    }
  }

  private constructor(jail: Jail) {
    this.jail = jail;
    let stderr = '';
    jail.stderr.on('data', (chunk) => {
      stderr = (stderr + chunk).slice(-KEPT_STDERR_CHARS);
    });
    // A write to a dead process is reported by its exit.
    jail.stdin.on('error', () => {});
    this.dataDir = new Promise((resolve) => {
      createInterface({ input: jail.stdout }).on('line', (line) => {
        if (!line.startsWith('{"type":') || !line.endsWith('}')) return;
        const reply: JailReply = JSON.parse(line);
        if (reply.type === 'hello') resolve(reply.dataDir);
        else this.settle(reply);
      });
      void jail.exited
        .catch((error: Error) => error.message)
        .then((status) => {
          this.lose(new EngineLost(`the query engine ended (${status}): ${stderr.trim()}`));
          resolve(undefined);
        });
    });
  }

  /** Some work, such as folding a huge constant, never looks at the clock; only ending the process stops it. */
  async run({ sql, format, settings, deadlineMs }: Statement): Promise<Answer> {
    const pairs = Object.entries(settings).map(([name, value]) => `${name} = ${quote(value)}`);
    const id = ++this.lastId;
    const watchdog = setTimeout(() => {
      this.waiting.get(id)?.reject(QueryError.of('TIMEOUT_EXCEEDED', 'The query ran too long and was stopped.'));
      this.lose(Object.assign(new EngineLost('the query engine was restarted'), { blameless: true }));
      this.jail.kill();
    }, deadlineMs);
    try {
      return await this.send({ type: 'query', id, sql, format, setup: `SET ${pairs.join(', ')}` });
    } finally {
      clearTimeout(watchdog);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.lose(new EngineLost('the query engine was closed'));
    await this.jail[Symbol.asyncDispose]();
  }

  private send(command: JailCommand): Promise<Answer> {
    if (this.lost) return Promise.reject(this.lost);
    return new Promise((resolve, reject) => {
      this.waiting.set(command.id, { resolve, reject });
      this.jail.stdin.write(toLine(command));
    });
  }

  private settle(reply: Exclude<JailReply, { type: 'hello' }>): void {
    const caller = this.waiting.get(reply.id);
    this.waiting.delete(reply.id);
    if (reply.type === 'error') caller?.reject(QueryError.fromEngine(reply.message));
    else caller?.resolve({ ...reply, body: Buffer.from(reply.body, 'base64') });
  }

  private lose(reason: EngineLost): void {
    this.lost ??= reason;
    for (const caller of this.waiting.values()) caller.reject(this.lost);
    this.waiting.clear();
  }
}
