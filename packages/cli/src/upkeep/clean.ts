import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheDir, listFiles, tryLock } from '#core';
import { cleanSandboxes, liveUsers, type SandboxCleaning } from '#sandbox';
import { cleanSnapshots } from '#telemetry';
import { count, emit, say } from '../shell/output.ts';
import { table } from '../shell/table.ts';
import { bytesInWords } from './bytes.ts';

/** A command that is still planning reads what it has just fetched, and is not yet known as a live run. */
const RECENT_MS = 10 * 60_000;

/**
 * Only names that we make are removed, in case the cache folder is shared. `hosted/` is never touched: it holds the
 * resets that killed runs still owe to real accounts.
 */
const CACHES = [
  { what: 'repositories', named: /^[0-9a-f]{16}$/ },
  { what: 'programs', named: /-[0-9a-f]{16}\.mjs$/ },
  { what: 'modules', named: /-[0-9a-f]{16}\.(mjs|json)$/ },
];

async function cleanCache({ what, named }: (typeof CACHES)[number]): Promise<SandboxCleaning> {
  const freed = { what, count: 0, bytes: 0 };
  let inUse = 0;
  for (const name of (await readdir(cacheDir(what)).catch(() => [])).filter((name) => named.test(name))) {
    const path = cacheDir(what, name);
    await using held = await tryLock(path);
    const stats = await lstat(path).catch(() => undefined);
    if (!stats) continue;
    if (!held || Date.now() - stats.mtimeMs < RECENT_MS) {
      inUse++;
      continue;
    }
    const files = stats.isDirectory() ? (await listFiles(path)).map((file) => join(path, file)) : [path];
    for (const file of files) freed.bytes += (await lstat(file)).size;
    await rm(path, { recursive: true, force: true });
    freed.count++;
  }
  return { freed: [freed], kept: inUse > 0 ? [`${inUse} of the cached ${what}, which a command may be using`] : [] };
}

async function cleanTelemetry(whole: boolean): Promise<SandboxCleaning> {
  const { inUse, ...freed } = await cleanSnapshots({ whole });
  return { freed: [{ what: 'snapshots', ...freed }], kept: inUse > 0 ? [`${count(inUse, 'snapshot')} in use`] : [] };
}

/** `drillbench clean`: it looks only in the cache folder, the temporary folder and the Docker daemon. */
export async function clean({ caches }: { caches: boolean }): Promise<void> {
  const users = await liveUsers();
  const everything = caches && users.length === 0;
  const parts = [await cleanSandboxes({ caches: everything }), await cleanTelemetry(everything)];
  for (const cache of everything ? CACHES : []) parts.push(await cleanCache(cache));

  const freed = parts.flatMap((part) => part.freed).filter((entry) => entry.count > 0);
  const kept = parts.flatMap((part) => part.kept);
  if (caches && !everything) kept.unshift(`the caches, which process ${users.join(', ')} is using`);
  const bytes = freed.reduce((sum, entry) => sum + (entry.bytes ?? 0), 0);
  emit({ freed, bytes, kept });
  const rows = freed.map((entry) => [entry.what, entry.count, entry.bytes === null ? '' : bytesInWords(entry.bytes)]);
  say(
    rows.length > 0
      ? `${table(['Removed', 'Count', 'Size'], rows)}\nFreed ${bytesInWords(bytes)}.`
      : 'Nothing was removed.',
  );
  for (const what of kept) say(`Kept ${what}.`);
}
