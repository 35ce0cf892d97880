import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ConfigError, cacheDir, fingerprint, lock, type Platform, type SandboxTool, tethered } from '#core';
import { isRunning } from '../owner.ts';

const EXACT_SPEC = /^(@\w[\w.-]*\/)?\w[\w.-]*@(npm:(@\w[\w.-]*\/)?\w[\w.-]*@)?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;

export interface FetchOptions {
  say?(line: string): void;
  signal?: AbortSignal;
}

/** A name that changes whenever the tool's files would. */
export function toolKey(tool: SandboxTool, platform: Platform): string {
  return `${tool.name}-${fingerprint([platform.os, platform.arch, tool.packages(platform), tool.commands?.(platform)])}`;
}

/** The cached folder that holds a tool's `node_modules` and `bin`. It is fetched if need be, and is whole or absent. */
export async function fetchTool(tool: SandboxTool, platform: Platform, options: FetchOptions = {}): Promise<string> {
  const folder = cacheDir('tools', toolKey(tool, platform));
  if (existsSync(folder)) return folder;
  const specs = tool.packages(platform);
  const loose = specs.filter((spec) => !EXACT_SPEC.test(spec));
  if (loose.length > 0) {
    throw new ConfigError(loose.map((spec) => `sandbox tool ${tool.name}: "${spec}" is not pinned; use name@1.2.3`));
  }
  await using _ = await lock(folder, options.signal);
  if (existsSync(folder)) return folder;
  options.say?.(`Fetching ${specs.join(', ')} for the sandbox (first use only)`);
  await removeAbandoned(folder);
  // Named by pid, because a run that was suspended loses the lock and may still be writing to its own.
  const staging = `${folder}.partial-${process.pid}`;
  const staged = join(staging, 'tool');
  try {
    await mkdir(staged, { recursive: true });
    await install(specs, platform, staging, options.signal);
    // Only the packages move on: npm's own files can name a private registry, or hold its token.
    await rename(join(staging, 'node_modules'), join(staged, 'node_modules'));
    await rm(join(staged, 'node_modules/.package-lock.json'), { force: true });
    await linkCommands(tool, platform, staged);
    await rename(staged, folder);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return folder;
}

/** What killed runs had fetched of this tool. It may include their copy of the user's `.npmrc`. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(dirname(folder))) {
    const [tool, pid] = name.split('.partial-');
    if (tool === basename(folder) && pid !== undefined && (Number(pid) === process.pid || !isRunning(Number(pid))))
      await rm(join(dirname(folder), name), { recursive: true, force: true });
  }
}

async function install(specs: string[], { os, arch }: Platform, folder: string, signal?: AbortSignal): Promise<void> {
  const { execa } = await import('execa');
  await writeFile(join(folder, 'package.json'), '{"private":true}');
  await mkdir(join(folder, 'node_modules'), { recursive: true });
  if (existsSync('.npmrc')) await copyFile('.npmrc', join(folder, '.npmrc'));
  // Without --force npm refuses a package that is built for another platform, as every Linux tool is on a Mac.
  const target = ['--force', `--os=${os}`, `--cpu=${arch}`, ...(os === 'linux' ? ['--libc=glibc'] : [])];
  const quiet = ['--no-audit', '--no-fund', '--no-update-notifier', '--no-package-lock', '--loglevel=error'];
  const contents = ['--ignore-scripts', '--legacy-peer-deps', '--include=optional', '--install-strategy=hoisted'];
  const args = ['install', '--prefix', folder, ...target, ...quiet, ...contents, ...specs];
  // On SIGTERM npm would first wait for its downloads.
  const result = await execa(...tethered(['npm', ...args], 'KILL'), {
    cwd: folder,
    cancelSignal: signal,
    reject: false,
  });
  signal?.throwIfAborted();
  if (result.failed) {
    const cause = result.stderr?.trim().slice(0, 1500) || result.shortMessage;
    throw new Error(`npm could not fetch ${specs.join(', ')}; check your network and npm settings.\n${cause}`);
  }
}

/** Fills `<folder>/bin` with relative links, which hold wherever the folder is mounted. */
async function linkCommands(tool: SandboxTool, platform: Platform, folder: string): Promise<void> {
  await mkdir(join(folder, 'bin'));
  for (const [command, file] of Object.entries(tool.commands?.(platform) ?? {})) {
    const target = join(folder, 'node_modules', file);
    if (!existsSync(target)) {
      throw new ConfigError(`sandbox tool ${tool.name}: its packages have no ${file}; mend the path of "${command}"`);
    }
    await chmod(target, 0o755);
    await symlink(join('../node_modules', file), join(folder, 'bin', command));
  }
}
