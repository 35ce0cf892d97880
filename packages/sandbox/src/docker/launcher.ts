import type Docker from 'dockerode';
import type { SandboxLimits } from '#core';
import {
  AGENT_ID,
  ISOLATED_LAYOUT,
  ISOLATED_NODE,
  type Launched,
  type Launcher,
  type LaunchRequest,
  type Needs,
  SYSTEM_PATH,
  WRITABLE_FOLDERS,
} from '../backends/launcher.ts';
import { JAIL_SCRATCH_MB, megabytes, SHARED_MEMORY_MB } from '../limits.ts';
import { relayArguments } from '../session/carrier.ts';
import { toolKey } from '../tools/fetch-tool.ts';
import { withNode } from '../tools/node-tool.ts';
import { startContainer } from './container-carrier.ts';
import { type Daemon, ownLabels, tolerate } from './daemon.ts';
import { ensureImage, type Image } from './image.ts';
import { jailVolume } from './jail-volume.ts';
import { removeOrphans } from './leftovers.ts';

export function dockerLauncher(daemon: Daemon): Launcher {
  const images = new Map<string, Image>();
  const keyOf = ({ tools, packages = [] }: Needs): string =>
    JSON.stringify([withNode(tools).map((tool) => toolKey(tool, daemon.platform)), packages]);
  const build = async (needs: Needs, say?: (line: string) => void): Promise<Image> => {
    const image = await ensureImage(daemon, needs, say);
    images.set(keyOf(needs), image);
    return image;
  };

  return {
    async prepare(needs, say) {
      if (images.size === 0) {
        await removeOrphans(daemon.docker);
        for (const limit of daemon.unenforced) say(`This Docker daemon cannot limit a container's ${limit}.`);
      }
      await build(needs, say);
    },

    async launch(request) {
      const known = images.get(keyOf(request));
      // An image can be pruned in the middle of a batch.
      const launched = known && (await launchFrom(daemon, known, request).catch(tolerate(404)));
      return launched ?? launchFrom(daemon, await build(request), request);
    },
  };
}

async function launchFrom(daemon: Daemon, image: Image, { limits, jail }: LaunchRequest): Promise<Launched> {
  await using volume = jail && (await jailVolume(daemon.docker, image.name, jail));
  const folders: Docker.HostConfig = volume
    ? { Mounts: [volume.mount], Tmpfs: tmpfs([ISOLATED_LAYOUT.scratch], JAIL_SCRATCH_MB), IpcMode: 'none' }
    : { Tmpfs: tmpfs(WRITABLE_FOLDERS, limits.diskMb), ShmSize: megabytes(SHARED_MEMORY_MB) };
  const carrier = await startContainer(daemon.docker, {
    Image: image.name,
    Entrypoint: [ISOLATED_NODE],
    Cmd: await relayArguments(),
    User: `${AGENT_ID}:${AGENT_ID}`,
    Hostname: 'sandbox',
    WorkingDir: '/',
    Labels: ownLabels(),
    Healthcheck: { Test: ['NONE'] },
    HostConfig: { ...confinement(daemon, limits), ...folders },
  });
  const layout = volume ? { ...ISOLATED_LAYOUT, data: volume.data, program: volume.program } : ISOLATED_LAYOUT;
  return { carrier, layout, systemPath: image.env.PATH ?? SYSTEM_PATH, env: image.env };
}

function confinement({ cpus, unenforced }: Daemon, limits: SandboxLimits): Docker.HostConfig {
  return {
    NetworkMode: 'none',
    ReadonlyRootfs: true,
    CapDrop: ['ALL'],
    SecurityOpt: ['no-new-privileges'],
    // Node reaps only its own children, and zombies count against the pid limit.
    Init: true,
    Memory: megabytes(limits.memoryMb),
    MemorySwap: megabytes(limits.memoryMb),
    PidsLimit: limits.pids,
    NanoCpus: unenforced.includes('cpus') ? 0 : Math.round(Math.min(limits.cpus, cpus) * 1e9),
    Ulimits: [{ Name: 'core', Soft: 0, Hard: 0 }],
  };
}

function tmpfs(paths: string[], mb: number): Record<string, string> {
  const options = `exec,size=${megabytes(mb)},uid=${AGENT_ID},gid=${AGENT_ID},mode=755`;
  return Object.fromEntries(paths.map((path) => [path, options]));
}
