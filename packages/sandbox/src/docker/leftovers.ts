import type Docker from 'dockerode';
import { isRunning } from '../owner.ts';
import { inTime, LABEL, removeContainer, sharing, tolerate } from './daemon.ts';
import { IMAGE_REPOSITORY } from './image.ts';

/** Containers of this machine whose command has died, as when it was killed between creating one and starting it. */
export async function findOrphans(docker: Docker): Promise<Docker.ContainerInfo[]> {
  const containers = await inTime(docker.listContainers({ all: true, filters: sharing(LABEL.host) }));
  return containers.filter(({ Labels }) => !isRunning(Number(Labels[LABEL.pid])));
}

export async function removeOrphans(docker: Docker): Promise<number> {
  const orphans = await findOrphans(docker);
  await Promise.all(orphans.map(({ Id }) => removeContainer(docker.getContainer(Id))));
  return orphans.length;
}

/** The images that were built from this cache. */
export function listImages(docker: Docker): Promise<Docker.ImageInfo[]> {
  return inTime(docker.listImages({ filters: { ...sharing(LABEL.cache), reference: [IMAGE_REPOSITORY] } }));
}

/** Removes those that nothing uses, each before its parent. */
export async function removeImages(docker: Docker): Promise<{ count: number; bytes: number }> {
  const images = (await listImages(docker)).sort((a, b) => b.Size - a.Size || b.Created - a.Created);
  const sizes = new Map((await docker.listImages({ all: true })).map(({ Id, Size }) => [Id, Size]));
  const freed = { count: 0, bytes: 0 };
  for (const { Id, ParentId, Size } of images) {
    // Pruning would take an untagged base image along with its last child.
    if (!(await docker.getImage(Id).remove({ noprune: true }).catch(tolerate(404, 409)))) continue;
    freed.count++;
    freed.bytes += Size - (sizes.get(ParentId) ?? Size);
  }
  return freed;
}
