import { randomBytes } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { ConfigError, cacheDir, hasCode, listFiles, lock, tryLock } from '#core';
import { TABLE_NAMES } from '../schema.ts';

const DEFAULT_CAP_MB = 10_240;
export const MANIFEST = 'snapshot.json';

const manifestSchema = z.object({
  /** A hash of the eval's id, by which `drop` finds its snapshots. */
  owner: z.string(),
  tables: z.record(z.enum(TABLE_NAMES), z.number()),
  bytes: z.number(),
  builtAt: z.number(),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** A folder of the cache, named `<fingerprint>-<random>`. Its manifest is written last, so without one it is not whole. */
export interface Entry {
  fingerprint: string;
  folder: string;
  manifest: Manifest | undefined;
}

const root = (...parts: string[]): string => cacheDir('snapshots', ...parts);

/** Held while an entry with this fingerprint is chosen, built or removed. */
export const lockFingerprint = (fingerprint: string, signal?: AbortSignal): Promise<AsyncDisposable> =>
  lock(root('locks', fingerprint), signal);

export const newFolder = (fingerprint: string): string => root(`${fingerprint}-${randomBytes(4).toString('hex')}`);

/** Marks a folder as in use. The mark is a lock, so that of a killed process lapses. */
export const hold = (folder: string): Promise<AsyncDisposable> =>
  lock(join(folder, 'users', randomBytes(8).toString('hex')));

async function namesIn(dir: string): Promise<string[]> {
  try {
    return await readdir(dir);
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return [];
    throw error;
  }
}

/** The newest first. */
export async function listEntries(prefix = ''): Promise<Entry[]> {
  const names = (await namesIn(root())).filter(
    (name) => /^[0-9a-f]{16}-[0-9a-f]{8}$/.test(name) && name.startsWith(prefix),
  );
  const entries = await Promise.all(
    names.map(async (name) => ({
      fingerprint: name.slice(0, 16),
      folder: root(name),
      manifest: await readManifest(root(name)),
    })),
  );
  return entries.sort((a, b) => (b.manifest?.builtAt ?? 0) - (a.manifest?.builtAt ?? 0));
}

function readManifest(folder: string): Promise<Manifest | undefined> {
  return readFile(join(folder, MANIFEST), 'utf8')
    .then((text) => manifestSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

export async function bytesIn(folder: string): Promise<number> {
  const sizes = await Promise.all((await listFiles(folder)).map(async (file) => (await stat(join(folder, file))).size));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Removes an entry unless some process is using or building it. */
export async function removeUnused({ fingerprint, folder }: Entry): Promise<boolean> {
  await using exclusive = await tryLock(root('locks', fingerprint));
  if (!exclusive) return false;
  for (const user of await namesIn(join(folder, 'users'))) {
    await using lapsed = await tryLock(join(folder, 'users', user.replace(/\.lock$/, '')));
    if (!lapsed) return false;
  }
  await rm(join(folder, MANIFEST), { force: true });
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  return true;
}

export function capBytes(): number {
  const given = process.env.DRILLBENCH_SNAPSHOT_CACHE_MB || String(DEFAULT_CAP_MB);
  if (Number(given) >= 0) return Number(given) * 2 ** 20;
  throw new ConfigError(`DRILLBENCH_SNAPSHOT_CACHE_MB is "${given}"; give a number of megabytes`);
}

/** Removes what interrupted or replaced builds left, and then the least recently used entries over the cap. */
export async function evict(cap: number): Promise<void> {
  const entries = await listEntries();
  const kept: { entry: Entry; bytes: number; usedAt: number }[] = [];
  for (const entry of entries) {
    const replaced = entries.find(({ fingerprint }) => fingerprint === entry.fingerprint) !== entry;
    if ((replaced || !entry.manifest) && (await removeUnused(entry))) continue;
    // Each use adds a mark to this folder and takes it away, which sets its time.
    const users = await stat(join(entry.folder, 'users')).catch(() => undefined);
    kept.push({ entry, bytes: entry.manifest?.bytes ?? 0, usedAt: users?.mtimeMs ?? 0 });
  }
  let total = kept.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { entry, bytes } of kept.sort((a, b) => a.usedAt - b.usedAt)) {
    if (total > cap && (await removeUnused(entry))) total -= bytes;
  }
}
