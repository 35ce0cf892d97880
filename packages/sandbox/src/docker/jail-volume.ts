import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import type Docker from 'dockerode';
import { cacheDir, fingerprint, type JailRequest, lock } from '#core';
import { copyContent, copyFolder } from './copy-in.ts';
import { helperContainer, inTime, LABEL, ownLabels, sharing, tolerate } from './daemon.ts';

const MOUNT_POINT = '/opt/jail';
/** How many copies of data folders are kept for reuse. */
const KEPT_VOLUMES = 8;

interface JailVolume extends AsyncDisposable {
  mount: Docker.MountSettings;
  data: string;
  program: string;
}

/** A volume with a copy of the jail's data and its program. Nothing can remove it until the result is disposed. */
export async function jailVolume(
  docker: Docker,
  image: string,
  { dataDir, program }: Pick<JailRequest, 'dataDir' | 'program'>,
): Promise<JailVolume> {
  const source = await realpath(dataDir);
  // A folder that was rebuilt under the same path is different data.
  const { ino, mtimeMs } = await stat(source);
  const name = `drillbench-data-${fingerprint([hostname(), source, ino, mtimeMs])}`;
  const mount = { Type: 'volume', Source: name, Target: MOUNT_POINT } as const;
  const programFile = `${fingerprint(program)}.mjs`;
  await using _ = await lock(cacheDir('locks', name));
  const VolumeOptions = {
    NoCopy: true,
    Labels: { ...ownLabels(), [LABEL.source]: source },
    DriverConfig: { Name: 'local', Options: {} },
  };
  const helper = await helperContainer(docker, { Image: image, HostConfig: { Mounts: [{ ...mount, VolumeOptions }] } });
  const { container } = helper;
  // The marker is written last, so a copy that was cut short is made again.
  const once = async (marker: string, copy: () => Promise<void>): Promise<void> => {
    const found = await inTime(container.getArchive({ path: `${MOUNT_POINT}/${marker}` })).catch(tolerate(404));
    if (found) return void found.resume();
    await copy();
    await copyContent(container, '', MOUNT_POINT, marker);
  };
  try {
    await once('data.whole', async () => {
      await dropStaleVolumes(docker);
      await copyFolder(container, source, MOUNT_POINT, 'data');
    });
    await once(`${programFile}.whole`, () => copyContent(container, program, MOUNT_POINT, programFile));
  } catch (error) {
    await helper[Symbol.asyncDispose]();
    throw error;
  }
  return {
    mount: { ...mount, ReadOnly: true },
    data: `${MOUNT_POINT}/data`,
    program: `${MOUNT_POINT}/${programFile}`,
    [Symbol.asyncDispose]: helper[Symbol.asyncDispose],
  };
}

/** Removes this machine's copies of folders that are gone, and all but the newest `keep` of this cache's. */
export async function dropStaleVolumes(docker: Docker, keep = KEPT_VOLUMES): Promise<number> {
  const { Volumes } = await inTime(docker.listVolumes({ filters: sharing(LABEL.host) }));
  const made = (volume: object): number => ('CreatedAt' in volume ? Date.parse(String(volume.CreatedAt)) : 0);
  const volumes = (Volumes ?? []).sort((a, b) => made(b) - made(a));
  const surplus = volumes.filter(({ Labels }) => Labels[LABEL.cache] === ownLabels()[LABEL.cache]).slice(keep);
  const orphans = volumes.filter(({ Labels }) => !existsSync(Labels[LABEL.source] ?? ''));
  let removed = 0;
  for (const { Name } of new Set([...surplus, ...orphans])) {
    // The daemon refuses with 409 while a container uses it.
    const outcome = docker.getVolume(Name).remove();
    removed += (await outcome.then(() => 1, tolerate(404, 409))) ?? 0;
  }
  return removed;
}
