import type { Duplex } from 'node:stream';
import { z } from 'zod';
import { messageOf, SandboxLost } from '#core';
import { RELAY_PATIENCE_MS, START_TIMEOUT_MS } from '../limits.ts';
import { Link } from '../relay/link.ts';
import { type Operation, type RelaySettings, readLines } from '../relay/protocol.ts';
import type { Carrier } from './carrier.ts';

const MAX_REPLY_LENGTH = 64 * 1024;
const TICK_MS = 500;

const replySchema = z.object({
  id: z.number(),
  pid: z.int().min(2).optional(),
  exitCode: z.int().optional(),
  error: z.string().optional(),
  code: z.string().optional(),
});
type Reply = z.infer<typeof replySchema>;

/** A request in flight. Its reply is undefined if the sandbox was ended, from inside or by us, before it came. */
export interface Call {
  id: number;
  reply: Promise<Reply | undefined>;
}

/** The host's end of a relay. The agent can tamper with the other end, so nothing that arrives is trusted. */
export class Session implements AsyncDisposable {
  readonly link: Link;
  readonly #carrier: Carrier;
  readonly #control: Duplex;
  readonly #waiting = new Map<number, { settle(reply: Reply | Promise<undefined>): void; pid?: number }>();
  #nextId = 0;
  /** Set once the link has closed. It rejects if the sandbox was lost. */
  #ending: Promise<undefined> | undefined;
  #stopping: Promise<void> | undefined;

  /** Takes charge of a carrier, and resolves when its relay is ready. */
  static async open(
    carrier: Carrier,
    settings: RelaySettings,
    options: { accept?(connection: Duplex): void; signal?: AbortSignal } = {},
  ): Promise<Session> {
    const { accept = (connection) => connection.destroy(), signal } = options;
    const session = new Session(carrier, accept);
    const abort = (): void => session.abandon();
    signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      const reply = await session.within(START_TIMEOUT_MS, session.call({ op: 'setup', settings }).reply);
      signal?.throwIfAborted();
      if (reply && reply.error === undefined) return session;
      throw new Error(`The sandbox did not start: ${reply?.error ?? (carrier.complaints() || 'it gave no answer')}`);
    } catch (error) {
      await session[Symbol.asyncDispose]();
      throw error;
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  private constructor(carrier: Carrier, accept: (connection: Duplex) => void) {
    this.#carrier = carrier;
    this.link = new Link({
      side: 'host',
      input: carrier.fromRelay,
      output: carrier.toRelay,
      onChannel: (connection) => accept(connection.on('error', () => {})),
      onClose: (cause) => this.#end(cause),
    });
    this.#control = this.link.open();
    readLines(this.#control, (line) => this.#receive(line), {
      maxLength: MAX_REPLY_LENGTH,
      onOverflow: () => this.link.close('garbled'),
    });
  }

  call(operation: Operation): Call {
    const id = this.#nextId++;
    if (this.#ending) return { id, reply: this.#ending };
    const reply = new Promise<Reply | undefined>((settle) => this.#waiting.set(id, { settle }));
    this.#control.write(`${JSON.stringify({ id, ...operation })}\n`);
    return { id, reply };
  }

  /** Waits for work that a healthy relay does at once. A relay that an agent has stopped or starved is given up. */
  async within<T>(timeoutMs: number, work: Promise<T>): Promise<T> {
    // Counted in ticks, so that time in which this process was blocked or asleep is not held against the relay.
    let ticksLeft = timeoutMs / TICK_MS;
    const timer = setInterval(() => --ticksLeft <= 0 && this.abandon(), TICK_MS);
    try {
      return await work;
    } finally {
      clearInterval(timer);
    }
  }

  /** Ends a process and its group, or failing that the whole sandbox. */
  kill({ id, reply }: Call): void {
    if (!this.#waiting.has(id)) return;
    this.within(RELAY_PATIENCE_MS, Promise.all([this.call({ op: 'kill', target: id }).reply, reply])).catch(() => {});
  }

  abandon(): void {
    this.#stop().catch(() => {});
    this.link.close('ended');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.abandon();
    // Where the daemon is gone there is nothing left to stop, and the loss has been reported to whoever was waiting.
    await this.#stop().catch(() => {});
  }

  #stop(): Promise<void> {
    this.#stopping ??= this.#carrier.stop([...this.#waiting.values()].flatMap(({ pid }) => pid ?? []));
    return this.#stopping;
  }

  #receive(line: string): void {
    let reply: Reply;
    try {
      reply = replySchema.parse(JSON.parse(line));
    } catch {
      this.link.close('garbled');
      return;
    }
    const waiter = this.#waiting.get(reply.id);
    if (!waiter) return;
    if (reply.pid === undefined) {
      this.#waiting.delete(reply.id);
      waiter.settle(reply);
    } else waiter.pid = reply.pid;
  }

  /** A signal from inside, or for want of memory, is the agent's doing. A broken pipe or a bug of ours is not. */
  async #confirmOwnDoing(): Promise<void> {
    const code = await this.#carrier.exitCode();
    if (code <= 128) throw new Error(`its relay exited with code ${code}. ${this.#carrier.complaints()}`.trim());
  }

  #end(cause: 'ended' | 'garbled'): void {
    const verdict = this.#stopping || cause === 'garbled' ? this.#stop() : this.#confirmOwnDoing();
    this.#ending = verdict.then(
      () => undefined,
      (error) => Promise.reject(new SandboxLost(`The sandbox was lost: ${messageOf(error)}`, { cause: error })),
    );
    this.#ending.catch(() => {});
    for (const { settle } of this.#waiting.values()) settle(this.#ending);
  }
}
