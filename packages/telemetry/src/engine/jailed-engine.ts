import PQueue from 'p-queue';
import { ProjectFault, type SandboxBackend } from '#core';
import type { Answer, Engine, Statement } from './engine.ts';
import { type EngineData, EngineLost, EngineProcess } from './engine-process.ts';

/** As many as Node has worker threads, so that no query's deadline runs while it waits for one. */
const PARALLEL_QUERIES = 4;

/** chdb in a jail that holds one snapshot. It starts on first use, and again after its process is lost. */
export class JailedEngine implements Engine, AsyncDisposable {
  private readonly launch: () => Promise<EngineProcess>;
  private readonly slots = new PQueue({ concurrency: PARALLEL_QUERIES });
  /** Second tries go one at a time, so that a query that crashes the engine does not take the same others twice. */
  private readonly retries = new PQueue({ concurrency: 1 });
  private current: Promise<EngineProcess> | undefined;
  private closed = false;

  constructor(backend: SandboxBackend, data: EngineData) {
    this.launch = () => EngineProcess.start(backend, data);
  }

  async start(): Promise<EngineProcess> {
    if (this.closed) throw new ProjectFault('the query engine was closed');
    this.current ??= this.launch();
    const starting = this.current;
    const forget = (): void => {
      if (this.current === starting) this.current = undefined;
    };
    const running = await starting.catch((error: Error) => {
      forget();
      throw error;
    });
    if (!running.lost) return running;
    forget();
    await running[Symbol.asyncDispose]();
    return this.start();
  }

  async run(statement: Statement): Promise<Answer> {
    try {
      return await this.attempt(statement);
    } catch (error) {
      if (!(error instanceof EngineLost)) throw error;
      return this.retries.add(() => this.attempt(statement));
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closed = true;
    const running = await this.current?.catch(() => undefined);
    await running?.[Symbol.asyncDispose]();
  }

  private async attempt(statement: Statement): Promise<Answer> {
    for (;;) {
      try {
        return await this.slots.add(async () => (await this.restarted()).run(statement));
      } catch (error) {
        if (!(error instanceof EngineLost && error.blameless)) throw error;
      }
    }
  }

  /** In the middle of a trial, a jail that will not start is our fault whatever the reason. */
  private restarted(): Promise<EngineProcess> {
    return this.start().catch((error: Error) => {
      throw error instanceof ProjectFault
        ? error
        : new ProjectFault(`the query engine did not start: ${error.message}`);
    });
  }
}
