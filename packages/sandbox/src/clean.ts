import { lstat, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cacheDir } from '#core';
import { isRunning, liveUsers } from './owner.ts';
import { removeFolder } from './relay/files.ts';

export interface SandboxCleaning {
  /** Only kinds of which something was removed. `bytes` is null where the size is not known. */
  freed: { what: string; count: number; bytes: number | null }[];
  /** What was left alone, and why. */
  kept: string[];
}

/** Removes what dead runs left behind and, unless a live run may need them, the cached tools, images and volumes. */
export async function cleanSandboxes({ caches = true }: { caches?: boolean } = {}): Promise<SandboxCleaning> {
  const { PLAIN_FOLDER_PREFIX } = await import('./backends/plain.ts');
  const users = await liveUsers();
  const everything = caches && users.length === 0;
  const ownedByDead = (pattern: RegExp) => (name: string) => {
    const pid = pattern.exec(name)?.[1];
    return pid !== undefined && !isRunning(Number(pid));
  };
  const freed = [
    ...(await cleanDocker(everything)),
    await removeFolders('sandbox folders', tmpdir(), ownedByDead(new RegExp(`^${PLAIN_FOLDER_PREFIX}(\\d+)-`))),
    await removeFolders('sandbox tools', cacheDir('tools'), everything ? () => true : ownedByDead(/\.partial-(\d+)$/)),
  ];
  const kept = caches && !everything ? [`sandbox tools and images, which process ${users.join(', ')} is using`] : [];
  return { freed: freed.filter(({ count }) => count > 0), kept };
}

async function cleanDocker(everything: boolean): Promise<SandboxCleaning['freed']> {
  const { connect } = await import('./docker/daemon.ts');
  const { dropStaleVolumes } = await import('./docker/jail-volume.ts');
  const { removeImages, removeOrphans } = await import('./docker/leftovers.ts');
  const docker = (await connect().catch(() => undefined))?.docker;
  if (!docker) return [];
  return [
    { what: 'containers', count: await removeOrphans(docker), bytes: null },
    { what: 'volumes', count: await dropStaleVolumes(docker, everything ? 0 : Infinity), bytes: null },
    ...(everything ? [{ what: 'images', ...(await removeImages(docker)) }] : []),
  ];
}

async function removeFolders(
  what: string,
  parent: string,
  unwanted: (name: string) => boolean,
): Promise<SandboxCleaning['freed'][number]> {
  const freed = { what, count: 0, bytes: 0 };
  for (const name of (await readdir(parent).catch(() => [])).filter(unwanted)) {
    const folder = join(parent, name);
    const stats = await lstat(folder).catch(() => undefined);
    // The temporary folder is shared with other users.
    if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) continue;
    freed.bytes += await sizeOf(folder);
    removeFolder(folder);
    freed.count++;
  }
  return freed;
}

/** Links are not followed. What another command removes meanwhile counts as nothing. */
async function sizeOf(path: string): Promise<number> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  let bytes = 0;
  for (const name of await readdir(path).catch(() => [])) bytes += await sizeOf(join(path, name));
  return bytes;
}
