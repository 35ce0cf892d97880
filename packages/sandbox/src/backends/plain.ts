import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, realpath, symlink, writeFile } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { SandboxTool } from '#core';
import { RELAY_PATIENCE_MS } from '../limits.ts';
import { removeFolder } from '../relay/files.ts';
import { signalGroup } from '../relay/processes.ts';
import { type Carrier, relayArguments } from '../session/carrier.ts';
import type { FetchOptions } from '../tools/fetch-tool.ts';
import { hostPlatform, withNode } from '../tools/node-tool.ts';
import { type ToolFolder, toolFolders } from '../tools/tool-folders.ts';
import { carryChild } from './child-carrier.ts';
import { requireOnHost } from './host-packages.ts';
import { type Launcher, type Layout, SYSTEM_PATH } from './launcher.ts';

/** A plain sandbox's folder is in the system's temporary folder, named by this and its owner's pid. */
export const PLAIN_FOLDER_PREFIX = 'drillbench-sandbox-';

/** No isolation: a temporary folder, a clean environment and the host's own Node. */
export const plainLauncher: Launcher = {
  async prepare({ tools, packages, signal }, say) {
    await requireOnHost(packages);
    await toolLinks(tools, { say, signal });
  },

  async launch({ tools, packages, signal, jail }) {
    await requireOnHost(packages);
    const [links, relay] = await Promise.all([toolLinks(tools, { signal }), relayArguments()]);
    const root = await realpath(await mkdtemp(join(tmpdir(), `${PLAIN_FOLDER_PREFIX}${process.pid}-`)));
    const layout: Layout = {
      workspace: join(root, 'workspace'),
      home: join(root, 'home'),
      tmp: join(root, 'tmp'),
      tools: join(root, 'tools'),
      scratch: join(root, 'scratch'),
      data: jail ? resolve(jail.dataDir) : root,
      program: join(root, 'program.mjs'),
    };
    await Promise.all([layout.workspace, layout.home, layout.tmp, layout.scratch].map((folder) => mkdir(folder)));
    for (const { source, place } of links) {
      await mkdir(dirname(join(layout.tools, place)), { recursive: true });
      await symlink(source, join(layout.tools, place));
    }
    if (jail) await writeFile(layout.program, jail.program);
    const systemPath = `${SYSTEM_PATH}:/opt/homebrew/bin:${dirname(process.execPath)}`;
    return { carrier: startRelay(relay, root), layout, systemPath, hostFolder: root };
  },
};

async function toolLinks(tools: SandboxTool[], options: FetchOptions): Promise<ToolFolder[]> {
  const others = await toolFolders(withNode(tools).slice(1), hostPlatform(), options);
  return [{ source: process.execPath, place: 'node/bin/node' }, ...others];
}

function startRelay(relay: string[], root: string): Carrier {
  // Detached, so that Ctrl-C reaches the command alone and is not mistaken for the agent's doing.
  const child = spawn(process.execPath, relay, { cwd: root, env: {}, detached: true });
  const { closed, ...pipes } = carryChild(child);
  return {
    ...pipes,
    async exitCode() {
      const { code, signal } = await closed;
      return signal ? 128 + constants.signals[signal] : code;
    },
    async stop(groups) {
      child.stdin.destroy();
      child.kill('SIGCONT');
      const timer = setTimeout(() => child.kill('SIGKILL'), RELAY_PATIENCE_MS);
      const { signal } = await closed;
      clearTimeout(timer);
      // A relay that was killed could not end its processes.
      if (signal) for (const pid of groups) signalGroup(pid, 'SIGKILL');
      removeFolder(root);
    },
  };
}
