import { fingerprint, type LeaseRequest, type Variant } from '#core';
import type { Engine } from '../engine/engine.ts';
import { JailedEngine } from '../engine/jailed-engine.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { useSnapshot } from '../snapshot/cache.ts';
import { attachStatements } from '../snapshot/layout.ts';

/** An idle engine is kept for the next trial on its snapshot, but each holds about 300 MB. */
const IDLE_MS = 15_000;
const MOST_IDLE = 2;

/** An engine, for as long as it is not disposed of. */
export interface HeldEngine extends AsyncDisposable {
  engine: Engine;
}

interface Entry {
  opening: Promise<HeldEngine>;
  users: number;
  timer?: NodeJS.Timeout;
}

export type EngineRequest = Variant & Pick<LeaseRequest, 'jails'> & { signal?: AbortSignal };

/** What tells one set of rows from another. The salt holds the eval's id. */
export function dataKey(scenario: Scenario, { seed, volumeFactor, anchorTime }: Variant): string {
  return fingerprint([scenario, seed, volumeFactor, anchorTime]);
}

/** Builds a snapshot if it is missing, and starts a jailed engine on it. */
export async function openEngine(scenario: Scenario, request: EngineRequest, reseed = false): Promise<HeldEngine> {
  const backend = await request.jails();
  const snapshot = await useSnapshot(scenario, request, { reseed, signal: request.signal });
  const engine = new JailedEngine(backend, { dir: snapshot.dir, attach: attachStatements });
  const close = async (): Promise<void> => {
    await using _ = snapshot;
    await engine[Symbol.asyncDispose]();
  };
  await engine.start().catch(async (error: Error) => {
    await close();
    throw error;
  });
  return { engine, [Symbol.asyncDispose]: close };
}

/** One engine for each snapshot in use, shared by the trials on it. */
export class EnginePool {
  private readonly reseed: boolean;
  private readonly entries = new Map<string, Entry>();
  private readonly built = new Set<string>();
  private readonly closing = new Set<Promise<void>>();

  constructor(reseed: boolean) {
    this.reseed = reseed;
  }

  async use(scenario: Scenario, request: EngineRequest): Promise<HeldEngine> {
    const key = dataKey(scenario, request);
    const entry = this.entries.get(key) ?? {
      opening: openEngine(scenario, request, this.reseed && !this.built.has(key)),
      users: 0,
    };
    // A Map keeps insertion order, so this also marks it as the most recently used.
    this.entries.delete(key);
    this.entries.set(key, entry);
    this.built.add(key);
    entry.users++;
    clearTimeout(entry.timer);
    try {
      const { engine } = await entry.opening;
      return { engine, [Symbol.asyncDispose]: async () => this.release(key, entry) };
    } catch (error) {
      if (this.entries.get(key) === entry) this.entries.delete(key);
      throw error;
    }
  }

  async close(): Promise<void> {
    for (const key of [...this.entries.keys()]) this.evict(key);
    await Promise.all(this.closing);
  }

  private release(key: string, entry: Entry): void {
    if (--entry.users > 0 || this.entries.get(key) !== entry) return;
    entry.timer = setTimeout(() => this.evict(key), IDLE_MS).unref();
    const idle = [...this.entries].filter(([, { users }]) => users === 0);
    for (const [oldest] of idle.slice(0, -MOST_IDLE)) this.evict(oldest);
  }

  private evict(key: string): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.entries.delete(key);
    clearTimeout(entry.timer);
    // No trial is waiting on it, so a failure to stop has nobody to go to; `clean` removes what is left.
    const closed = entry.opening.then((held) => held[Symbol.asyncDispose]()).catch(() => {});
    this.closing.add(closed);
    void closed.then(() => this.closing.delete(closed));
  }
}
