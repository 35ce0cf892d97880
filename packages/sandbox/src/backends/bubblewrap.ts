import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { release } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Writable } from 'node:stream';
import type { SandboxTool } from '#core';
import { JAIL_SCRATCH_MB, megabytes, SHARED_MEMORY_MB } from '../limits.ts';
import { type Carrier, relayArguments } from '../session/carrier.ts';
import type { FetchOptions } from '../tools/fetch-tool.ts';
import { FINDS_LIBATOMIC, LIBATOMIC } from '../tools/libatomic.ts';
import { hostPlatform, withNode } from '../tools/node-tool.ts';
import { toolFolders } from '../tools/tool-folders.ts';
import { carryChild } from './child-carrier.ts';
import { pinnedTo } from './cores.ts';
import { requireOnHost } from './host-packages.ts';
import {
  AGENT_GROUP_LINE,
  AGENT_ID,
  AGENT_PASSWD_LINE,
  ISOLATED_LAYOUT,
  ISOLATED_NODE,
  type Launcher,
  SYSTEM_PATH,
  WRITABLE_FOLDERS,
} from './launcher.ts';
import { systemMounts } from './system-mounts.ts';

const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--uid', `${AGENT_ID}`, '--gid', `${AGENT_ID}`, '--cap-drop', 'ALL'],
  ...['--hostname', 'sandbox', '--die-with-parent', '--new-session', '--proc', '/proc', '--dev', '/dev'],
];
const ETC_FILES = {
  '/etc/passwd': `${AGENT_PASSWD_LINE}\n`,
  '/etc/group': `${AGENT_GROUP_LINE}\n`,
  '/etc/hosts': '127.0.0.1 localhost sandbox\n::1 localhost\n',
};

const sizedFolder = (path: string, mb: number): string[] => ['--size', `${megabytes(mb)}`, '--tmpfs', path];

export const bubblewrapLauncher: Launcher = {
  async prepare({ tools, packages, signal }, say) {
    await requireOnHost(packages);
    await toolMounts(tools, { say, signal });
  },

  async launch({ tools, packages, signal, limits, jail }) {
    await requireOnHost(packages);
    const layout = ISOLATED_LAYOUT;
    const folders = jail
      ? [
          ...WRITABLE_FOLDERS.flatMap((path) => ['--dir', path]),
          ...sizedFolder(layout.scratch, JAIL_SCRATCH_MB),
          ...['--ro-bind', resolve(jail.dataDir), layout.data],
        ]
      : [
          ...WRITABLE_FOLDERS.flatMap((path) => sizedFolder(path, limits.diskMb)),
          ...sizedFolder('/dev/shm', SHARED_MEMORY_MB),
        ];
    const carrier = runBubblewrap(
      [...systemMounts(), ...(await toolMounts(tools, { signal })), ...folders],
      jail ? { ...ETC_FILES, [layout.program]: jail.program } : ETC_FILES,
      [
        ...resourceLimits(limits.pids),
        ...(jail ? [] : pinnedTo(limits.cpus)),
        ISOLATED_NODE,
        ...(await relayArguments()),
      ],
    );
    return { carrier, layout, systemPath: SYSTEM_PATH, watch: { memoryMb: limits.memoryMb, pids: limits.pids } };
  },
};

/** Why bubblewrap cannot be used here, if it cannot. The trial run asks for all that a real sandbox does. */
export async function bubblewrapProblem(): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'it runs only on Linux';
  if (!findBubblewrap()) return 'it is not installed';
  const script = `${FINDS_LIBATOMIC} && echo ready || echo lacking`;
  const carrier = runBubblewrap([...systemMounts(), ...sizedFolder('/tmp', 1)], {}, ['/bin/sh', '-c', script]);
  const output = (await carrier.fromRelay.toArray()).join('').trim();
  await carrier.stop([]);
  if (output === 'lacking') return `its Node needs ${LIBATOMIC.file} (apt-get install ${LIBATOMIC.package})`;
  return output === 'ready' ? undefined : carrier.complaints() || 'it could not start a shell';
}

function findBubblewrap(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, 'bwrap')).find((path) => existsSync(path));
}

async function toolMounts(tools: SandboxTool[], options: FetchOptions): Promise<string[]> {
  const folders = await toolFolders(withNode(tools), hostPlatform(), options);
  return folders.flatMap(({ source, place }) => ['--ro-bind', source, `${ISOLATED_LAYOUT.tools}/${place}`]);
}

/** Before Linux 5.14 the process limit counts all of the user's processes, and not just those in the sandbox. */
function resourceLimits(pids: number): string[] {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  const countsPerSandbox = major > 5 || (major === 5 && minor >= 14);
  return countsPerSandbox && existsSync('/usr/bin/prlimit') ? ['/usr/bin/prlimit', `--nproc=${pids}`, '--core=0'] : [];
}

function runBubblewrap(mounts: string[], files: Record<string, string>, command: string[]): Carrier {
  // Options and files go in through pipes, from descriptor 3 up: the command line can be read from inside.
  const options = [
    ...ISOLATION,
    ...mounts,
    ...Object.keys(files).flatMap((path, i) => ['--perms', '0444', '--file', `${4 + i}`, path]),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', '/'],
  ];
  const inputs = [options.map((option) => `${option}\0`).join(''), ...Object.values(files)];
  const child = spawn(findBubblewrap() ?? 'bwrap', ['--args', '3', ...command], {
    env: {},
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', ...inputs.map(() => 'pipe' as const)],
  });
  const { closed, ...pipes } = carryChild(child);
  for (const [i, text] of inputs.entries()) {
    const pipe = child.stdio[3 + i];
    if (pipe instanceof Writable) pipe.on('error', () => {}).end(text);
  }
  return {
    ...pipes,
    async exitCode() {
      // Nothing inside can signal bwrap, which turns the death of its child into an exit code.
      const { code, signal } = await closed;
      if (signal) throw new Error(`bwrap was ended by ${signal}`);
      return code;
    },
    async stop() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}
