import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { ConfigError, messageOf } from '../errors.ts';
import { cacheDir } from '../host/cache-dir.ts';
import { fingerprint } from '../host/fingerprint.ts';
import { tryLock } from '../host/lock.ts';
import { writeAtomic } from '../host/write-atomic.ts';

const POLL_MS = 200;

export interface PoolOptions<Member, Contents> {
  /** The hosted accounts or projects that trials take turns on. */
  members: Member[];
  /** What tells a member from any other, in every command on this machine. It may be a key: only its hash is stored. */
  identify(member: Member): string;
  /** Reads what the member holds, as JSON. Throw a `ConfigError` to refuse a member that is in real use. */
  record(member: Member): Promise<Contents>;
  /** Makes the member hold those contents again. It may be cut short, and is then called again. */
  reset(member: Member, contents: Contents): Promise<void>;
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
          const stem = cacheDir('hosted', fingerprint(options.identify(member)));
          const lock = await tryLock(stem);
          if (!lock) continue;
          try {
            return await take(options, member, options.recordPath?.(member) ?? `${stem}.json`, lock);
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

/** The record exists exactly while the member may be changed, so finding one means that a reset is owed. */
async function take<Member, Contents>(
  options: PoolOptions<Member, Contents>,
  member: Member,
  path: string,
  lock: AsyncDisposable,
): Promise<PoolLease<Member, Contents>> {
  const restore = async (): Promise<void> => {
    try {
      await options.reset(member, JSON.parse(await readFile(path, 'utf8')));
    } catch (error) {
      const remedy = `the next run tries again, or tidy the project yourself and delete ${path}`;
      throw new Error(`a hosted project could not be reset (${messageOf(error)}); ${remedy}`, { cause: error });
    }
    await rm(path);
  };
  if (existsSync(path)) await restore();

  const contents = await options.record(member);
  // The contents may include the project's own secrets.
  await writeAtomic(path, JSON.stringify(contents), { mode: 0o600 });

  let released: Promise<void> | undefined;
  const release = (): Promise<void> => {
    released ??= restore().finally(() => lock[Symbol.asyncDispose]());
    return released;
  };
  return { member, contents, release, [Symbol.asyncDispose]: release };
}
