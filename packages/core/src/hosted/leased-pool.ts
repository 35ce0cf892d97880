import { existsSync } from 'node:fs';
import { readFile, rm, stat, utimes } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { ConfigError, messageOf } from '../errors.ts';
import { cacheDir } from '../host/cache-dir.ts';
import { fingerprint } from '../host/fingerprint.ts';
import { tryLock } from '../host/lock.ts';
import { writeAtomic } from '../host/write-atomic.ts';

const POLL_MS = 200;
const HEARTBEAT_MS = 5000;
/** Allows for the last heartbeat's age, and for a service whose clock runs ahead of ours. */
const GRACE_MS = 60_000;
const SHOWN_CHANGES = 3;

const recordSchema = z.object({ owner: z.string(), contents: z.unknown() });

export interface PoolOptions<Member, Contents> {
  /** The hosted accounts or projects that trials take turns on. */
  members: Member[];
  /**
   * What tells a member from any other, in every command on this machine. It may be a key: only its hash is stored.
   * A member made of several accounts gives one for each, its main one first, and waits until all are free.
   */
  identify(member: Member): string | [string, ...string[]];
  /** Reads what the member holds, as JSON. Throw a `ConfigError` to refuse a member that is in real use. */
  record(member: Member): Promise<Contents>;
  /** Makes the member hold those contents again. It may be cut short, and is then called again. */
  reset(member: Member, contents: Contents): Promise<void>;
  /** Names what was added or edited after a time. A reset owed by an earlier command is refused if it would undo any. */
  changedSince?(member: Member, time: Date): Promise<string[]>;
  /** Where the contents are kept until the reset has ended. The default is in the cache folder. */
  recordPath?(member: Member): string | undefined;
}

export interface PoolLease<Member, Contents> extends AsyncDisposable {
  member: Member;
  contents: Contents;
  /** Resets the member and frees it. If the reset fails, the next lease tries it again. */
  release(): Promise<void>;
}

export interface LeasedPool<Member, Contents> {
  /** Waits for a free member. One that a killed command left changed is reset first. */
  lease(signal?: AbortSignal): Promise<PoolLease<Member, Contents>>;
}

/** Shares hosted projects among trials and commands: one trial at a time on each, and each put back as it was found. */
export function leasedPool<Member, Contents>(options: PoolOptions<Member, Contents>): LeasedPool<Member, Contents> {
  return {
    async lease(signal) {
      if (options.members.length === 0) throw new ConfigError('the pool has no members; give it at least one');
      for (;;) {
        for (const member of options.members) {
          const owners = [options.identify(member)].flat().map((id) => fingerprint(id));
          const lock = await tryLockAll(owners);
          if (!lock) continue;
          const [owner = ''] = owners;
          try {
            const path = options.recordPath?.(member) ?? cacheDir('hosted', `${owner}.json`);
            return await take(options, member, { path, owner }, lock);
          } catch (error) {
            await lock[Symbol.asyncDispose]();
            throw error;
          }
        }
        await sleep(POLL_MS, undefined, { signal });
      }
    },
  };
}

async function tryLockAll(owners: string[]): Promise<AsyncDisposable | undefined> {
  const locks: AsyncDisposable[] = [];
  const free = async (): Promise<void> => void (await Promise.all(locks.map((lock) => lock[Symbol.asyncDispose]())));
  for (const owner of owners) {
    const lock = await tryLock(cacheDir('hosted', owner));
    if (!lock) return free().then(() => undefined);
    locks.push(lock);
  }
  return { [Symbol.asyncDispose]: free };
}

/** Keeps a record's time current, so that after a kill it says until when the member's changes were a trial's. */
function heartbeat(path: string): Disposable {
  const beat = (): void => void utimes(path, new Date(), new Date()).catch(() => {});
  const timer = setInterval(beat, HEARTBEAT_MS).unref();
  beat();
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

function ownerOf(text: string): string | undefined {
  try {
    return recordSchema.parse(JSON.parse(text)).owner;
  } catch {
    return undefined;
  }
}

/** A reset deletes whatever its record lacks, so the record must be this member's, and nobody's later work may be lost. */
async function checkOwedReset<Member, Contents>(
  options: PoolOptions<Member, Contents>,
  member: Member,
  { path, owner }: { path: string; owner: string },
): Promise<void> {
  if (ownerOf(await readFile(path, 'utf8')) !== owner) {
    throw new ConfigError(
      `${path}: is not a record of this hosted project, so nothing was reset; give the project a path of its own, or delete the file`,
    );
  }
  const { mtime } = await stat(path);
  const changed = (await options.changedSince?.(member, new Date(mtime.getTime() + GRACE_MS))) ?? [];
  if (changed.length === 0) return;
  const named = changed.slice(0, SHOWN_CHANGES).join(', ') + (changed.length > SHOWN_CHANGES ? ' and more' : '');
  throw new ConfigError(
    `a run that ended at ${mtime.toISOString()} left a hosted project without its reset, and a reset now would undo ` +
      `later changes (${named}); tidy the project yourself, and delete ${path}`,
  );
}

/** The record exists exactly while the member may be changed, so finding one means that a reset is owed. */
async function take<Member, Contents>(
  options: PoolOptions<Member, Contents>,
  member: Member,
  { path, owner }: { path: string; owner: string },
  lock: AsyncDisposable,
): Promise<PoolLease<Member, Contents>> {
  const restore = async (held: Disposable, contents: Contents): Promise<void> => {
    using _ = held;
    try {
      await options.reset(member, contents);
    } catch (error) {
      const remedy = `the next run tries again, or tidy the project yourself and delete ${path}`;
      throw new Error(`a hosted project could not be reset (${messageOf(error)}); ${remedy}`, { cause: error });
    }
    await rm(path, { force: true });
  };
  if (existsSync(path)) {
    await checkOwedReset(options, member, { path, owner });
    const { contents } = JSON.parse(await readFile(path, 'utf8'));
    await restore(heartbeat(path), contents);
  }

  const contents = await options.record(member);
  const text = JSON.stringify({ owner, contents });
  // The contents may include the project's own secrets.
  await writeAtomic(path, text, { mode: 0o600 });
  const held = heartbeat(path);

  let released: Promise<void> | undefined;
  const release = (): Promise<void> => {
    released ??= restore(held, JSON.parse(text).contents).finally(() => lock[Symbol.asyncDispose]());
    return released;
  };
  return { member, contents, release, [Symbol.asyncDispose]: release };
}
