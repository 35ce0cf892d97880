import { readFile, stat } from 'node:fs/promises';
import { posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { ConfigError, messageOf, type SandboxFile, shownPath, type WorkdirStep } from '#core';
import { isLink, MAX_WORKDIR_MIB, type Tree } from './read-tree.ts';

export interface StepContext {
  tree: Tree;
  /** The file and key of this step. */
  where: string;
  baseDir: string;
  /** Undefined when the workdir has no repository. */
  treeAt?(ref: string, field: string): Promise<Tree>;
  warn(warning: string): void;
}

/** Applies one step. The tree is only a map in memory, so no step can reach a file of the host's, even by a link. */
export async function applyStep(step: WorkdirStep, context: StepContext): Promise<void> {
  if (step.op === 'restore') await restore(step, context);
  else if (step.op === 'remove') remove(step.paths, context);
  else await write(step, context);
}

/** Whether a path stays inside the tree, and out of git's own folder. */
export function staysInside(path: string): boolean {
  const parts = path.toLowerCase().split('/');
  return !(
    path.startsWith('/') ||
    parts[0] === '~' ||
    path.includes('\0') ||
    parts.includes('..') ||
    parts.includes('.git')
  );
}

export function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function insidePath(path: string, field: string): string {
  if (path !== '' && staysInside(path)) return posix.normalize(path).replace(/\/$/, '');
  throw new ConfigError(`${field} is "${path}", which leaves the tree; give a relative path with no .. or .git`);
}

/** A pattern that matches a folder matches all that is in it. In git's own patterns, `*` also matches `/`. */
function matching(tree: Tree, pattern: string, asGit: boolean): string[] {
  const isMatch = picomatch(pattern, { dot: true, bash: asGit, nonegate: true });
  const matches = (path: string): boolean => pattern === '.' || path === pattern || isMatch(path);
  return [...tree.keys()].filter((path) => matches(path) || parentsOf(path).some(matches));
}

function remove(patterns: string[], { tree, where, warn }: StepContext): void {
  const found = patterns.map((pattern) => matching(tree, insidePath(pattern, `${where}.paths`), false));
  for (const [index, paths] of found.entries()) {
    if (paths.length === 0) warn(`${where}.paths: "${patterns[index]}" matches no file, so it removes nothing`);
    for (const path of paths) tree.delete(path);
  }
}

/** As `git restore --source`: a matching file that the older tree lacks is removed. */
async function restore(
  step: Extract<WorkdirStep, { op: 'restore' }>,
  { tree, where, treeAt }: StepContext,
): Promise<void> {
  if (!treeAt) throw new ConfigError(`${where}: restore needs a repository; set the workdir's repo`);
  const older = await treeAt(step.from, `${where}.from`);
  const found = step.paths.map((written) => {
    const pattern = insidePath(written, `${where}.paths`);
    const paths = [...matching(tree, pattern, true), ...matching(older, pattern, true)];
    if (paths.length > 0) return paths;
    throw new ConfigError(`${where}.paths: "${written}" matches no file now or at ${step.from}; mend the pattern`);
  });
  for (const path of found.flat()) {
    const entry = older.get(path);
    tree.delete(path);
    if (!entry) continue;
    for (const parent of parentsOf(path)) tree.delete(parent);
    tree.set(path, entry);
  }
}

async function write(
  step: Extract<WorkdirStep, { op: 'write' }>,
  { tree, where, baseDir }: StepContext,
): Promise<void> {
  const path = insidePath(step.path, `${where}.path`);
  for (const parent of parentsOf(path)) {
    const entry = tree.get(parent);
    if (!entry) continue;
    const kind = isLink(entry) ? 'a symbolic link' : 'not a folder';
    throw new ConfigError(`${where}.path is "${path}", but ${parent} is ${kind}; remove it in an earlier step`);
  }
  if (path === '.' || matchingFolder(tree, path)) {
    throw new ConfigError(`${where}.path is "${path}", which is a folder; name a file`);
  }
  if (step.content !== undefined && step.source === undefined) tree.set(path, { path, content: step.content });
  else if (step.source !== undefined && step.content === undefined) {
    tree.set(path, { path, ...(await readSource(resolve(baseDir, step.source), where)) });
  } else throw new ConfigError(`${where}: give exactly one of content and source`);
}

const matchingFolder = (tree: Tree, path: string): boolean =>
  [...tree.keys()].some((other) => other.startsWith(`${path}/`));

async function readSource(path: string, where: string): Promise<Omit<SandboxFile, 'path'>> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > MAX_WORKDIR_MIB * 2 ** 20) throw new Error(`it is over the limit of ${MAX_WORKDIR_MIB} MiB`);
    return { content: await readFile(path), executable: (stats.mode & 0o100) !== 0 };
  } catch (error) {
    throw new ConfigError(`${where}.source: ${shownPath(path)} cannot be read (${messageOf(error)}); mend the path`);
  }
}
