import { spawnSync } from 'node:child_process';
import {
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { FileEntry, RelaySettings } from './protocol.ts';

// Everything here is synchronous: Node aborts if it cannot start its thread pool, as when an agent has used every pid.

const isWithin = (folder: string, path: string): boolean => `${path}${sep}`.startsWith(`${folder}${sep}`);

function locate({ workspace, home }: RelaySettings, path: string): string {
  return path.startsWith('~/') ? join(home, path.slice(2)) : resolve(workspace, path);
}

/** Writes files whose contents lie end to end in `content`. None may land outside the workspace or the home folder. */
export function writeFiles(settings: RelaySettings, entries: FileEntry[], content: Buffer): void {
  let offset = 0;
  for (const { path, bytes, executable, link } of entries) {
    const file = locate(settings, path);
    const root = [settings.workspace, settings.home].find((folder) => file !== folder && isWithin(folder, file));
    if (!root) throw new Error(`${path} is outside the workspace and the home folder`);
    makeFolders(root, dirname(file));
    const data = content.subarray(offset, offset + bytes);
    offset += bytes;
    rmSync(file, { force: true });
    if (link) symlinkSync(data, file);
    else writeFileSync(file, data, { flag: 'wx', mode: executable ? 0o755 : 0o644 });
  }
}

function makeFolders(root: string, folder: string): void {
  let current = root;
  for (const part of relative(root, folder).split(sep)) {
    current = join(current, part);
    mkdirSync(current, { recursive: true });
    if (!isWithin(root, realpathSync(current))) throw new Error(`${current} is a link that leads out of ${root}`);
  }
}

/** Reads a regular file. A pipe or a device would never end, and is refused. */
export function readFile(settings: RelaySettings, path: string, maxBytes: number): Buffer {
  const file = realpathSync(locate(settings, path));
  if (settings.hostFolder && !isWithin(settings.hostFolder, file)) throw new Error(`${path} leads out of the sandbox`);
  const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile()) throw new Error(`${path} is not a regular file`);
    if (stats.size > maxBytes) throw new Error(`${path} has ${stats.size} bytes, over the limit of ${maxBytes}`);
    const data = Buffer.alloc(stats.size);
    return data.subarray(0, readSync(fd, data));
  } finally {
    closeSync(fd);
  }
}

/** Removes a plain sandbox's folder, read-only parts included. Links are not followed. */
export function removeFolder(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    spawnSync('/bin/chmod', ['-R', 'u+rwx', folder]);
    remove();
  }
}
