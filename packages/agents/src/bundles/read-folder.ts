import { createHash } from 'node:crypto';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { ConfigError, fingerprint, type SandboxFile, shownPath } from '#core';

/** For one skill or plugin, since it is copied into every trial. */
const MAX_BUNDLE_MIB = 64;
const MAX_BUNDLE_FILES = 10_000;

/** Files that hold the operator's credentials more often than not. */
const PRIVATE_FILE = /^(\.env(\.(?!example$|sample$|template$).+)?|\.npmrc|\.netrc)$/;

/** A folder's files. Whatever could carry something else of the host's into a sandbox is left out, with a warning. */
export async function readFolder(
  dir: string,
  skipped: string[],
): Promise<{ files: SandboxFile[]; warnings: string[] }> {
  const root = await realpath(dir);
  const files: SandboxFile[] = [];
  const warnings: string[] = [];
  let bytes = 0;

  async function visit(path: string, ancestors: string[]): Promise<void> {
    const leaveOut = (why: string): void => void warnings.push(`${shownPath(join(dir, path))}: left out, since ${why}`);
    const real = await realpath(join(root, path)).catch(() => undefined);
    if (real === undefined || ancestors.includes(real)) return leaveOut('it is a broken or circular link');
    if (!`${real}${sep}`.startsWith(root + sep)) return leaveOut('it links outside the folder; copy it in');
    const stats = await stat(real);
    if (stats.isDirectory()) {
      for (const name of (await readdir(real)).sort()) {
        if (!skipped.includes(name)) await visit(join(path, name), [...ancestors, real]);
      }
    } else if (PRIVATE_FILE.test(real.slice(real.lastIndexOf(sep) + 1))) {
      leaveOut('it may hold credentials');
    } else if (stats.isFile()) {
      bytes += stats.size;
      checkSize(shownPath(dir), files.length + 1, bytes);
      files.push({ path, content: await readFile(real), executable: (stats.mode & 0o100) !== 0 });
    }
  }

  await visit('', []);
  return { files, warnings };
}

export function checkSize(where: string, count: number, bytes: number): void {
  if (count <= MAX_BUNDLE_FILES && bytes <= MAX_BUNDLE_MIB * 2 ** 20) return;
  throw new ConfigError(
    `${where}: is over the limit of ${MAX_BUNDLE_FILES} files or ${MAX_BUNDLE_MIB} MiB; remove what the agent does not need`,
  );
}

/** A hash of files' paths, modes and contents, whatever their order. */
export function hashFiles(files: SandboxFile[]): string {
  const line = ({ path, content, executable, link }: SandboxFile): string =>
    `${path}\0${Boolean(executable)}\0${Boolean(link)}\0${createHash('sha256').update(content).digest('hex')}`;
  return fingerprint(files.map(line).sort());
}

/** A file as text, without a byte-order mark. */
export function textOf({ content }: SandboxFile): string {
  return typeof content === 'string' ? content : new TextDecoder().decode(content);
}
