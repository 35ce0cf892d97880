import { ConfigError, type SandboxFile, suggest } from '#core';
import { GitRefusal, git, gitLine } from './git.ts';
import type { Source } from './open-source.ts';

/** For one tree, since it is held in memory and copied into every trial. */
export const MAX_WORKDIR_MIB = 256;
const MAX_WORKDIR_FILES = 50_000;

const MODES = { executable: '100755', link: '120000', submodule: '160000' };

/** A file that is still in the repository. Only those that outlast every step are read. */
export interface Blob {
  mode: string;
  oid: string;
  size: number;
}

export type Tree = Map<string, Blob | SandboxFile>;

/** The files at a ref. `field` names the key that gave the ref. */
export async function listTree(source: Source, ref: string | undefined, field: string): Promise<Tree> {
  const commit = await findCommit(source, ref, field);
  const listing = await git(source.dir, ['ls-tree', '-r', '-z', '--long', '--full-tree', commit]);
  const tree: Tree = new Map();
  for (const line of listing.toString().split('\0').filter(Boolean)) {
    const tab = line.indexOf('\t');
    const [mode = '', , oid = '', size] = line.slice(0, tab).split(/ +/);
    tree.set(line.slice(tab + 1), { mode, oid, size: Number(size) || 0 });
  }
  return tree;
}

async function findCommit({ dir, head }: Source, ref: string | undefined, field: string): Promise<string> {
  // A fresh clone has most branches only as origin's.
  for (const name of ref === undefined || ref === 'HEAD'
    ? [head]
    : [ref, `origin/${ref}`, ref.replace(/^HEAD/, head)]) {
    try {
      return await gitLine(dir, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
    } catch (error) {
      if (!(error instanceof GitRefusal)) throw error;
    }
  }
  const names = await gitLine(dir, ['for-each-ref', '--format=%(refname:short)', 'refs/heads', 'refs/tags']);
  if (names === '')
    throw new ConfigError(`${field}: the repository has no commit; commit the files that the agent needs`);
  const remedy = suggest(ref ?? 'HEAD', names.split('\n'));
  throw new ConfigError(
    `${field} is "${ref ?? 'HEAD'}", which is no branch, tag or commit of the repository; ${remedy}`,
  );
}

/** Whether a ref reads as a release and the repository has no tag at all, as a shallow clone has none. */
export async function awaitsTags({ dir }: Source, ref: string): Promise<boolean> {
  if (!/^v?\d+(\.\d+)+$/.test(ref)) return false;
  const patterns = ['refs/tags', `refs/heads/${ref}`, `refs/remotes/origin/${ref}`];
  return (await gitLine(dir, ['for-each-ref', '--count=1', ...patterns])) === '';
}

export const isSubmodule = (entry: Blob | SandboxFile): boolean => 'oid' in entry && entry.mode === MODES.submodule;
export const isLink = (entry: Blob | SandboxFile): boolean => 'oid' in entry && entry.mode === MODES.link;

/** The tree's files with their contents, as committed: no filter, hook or attribute is applied. */
export async function readTree(source: Source | undefined, tree: Tree, where: string): Promise<SandboxFile[]> {
  const entries = [...tree].filter(([, entry]) => !isSubmodule(entry)).sort(([a], [b]) => (a < b ? -1 : 1));
  const bytes = entries.reduce((sum, [, entry]) => sum + ('oid' in entry ? entry.size : entry.content.length), 0);
  if (entries.length > MAX_WORKDIR_FILES || bytes > MAX_WORKDIR_MIB * 2 ** 20) {
    const limit = `${MAX_WORKDIR_FILES} files or ${MAX_WORKDIR_MIB} MiB`;
    throw new ConfigError(
      `${where}: is over the limit of ${limit}; add a remove step for what the agent does not need`,
    );
  }
  const input = entries.map(([, entry]) => ('oid' in entry ? `${entry.oid}\n` : '')).join('');
  const batch = source ? await git(source.dir, ['cat-file', '--batch'], { input }) : Buffer.alloc(0);
  let offset = 0;
  return entries.map(([path, entry]) => {
    if (!('oid' in entry)) return entry;
    const start = batch.indexOf('\n', offset) + 1;
    if (batch.toString('latin1', offset, start) !== `${entry.oid} blob ${entry.size}\n`) {
      throw new ConfigError(`${where}: the repository lacks the contents of ${path}; fetch it in full`);
    }
    offset = start + entry.size + 1;
    const content = batch.subarray(start, offset - 1);
    if (isLink(entry)) return { path, content: content.toString(), link: true };
    return { path, content, executable: entry.mode === MODES.executable };
  });
}

export function gitMode({ link, executable }: SandboxFile): string {
  return link ? MODES.link : executable ? MODES.executable : '100644';
}
