import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import {
  ConfigError,
  cacheDir,
  fingerprint,
  lock,
  messageOf,
  redact,
  registerSecret,
  registerUrlPassword,
  shownPath,
} from '#core';
import { GitRefusal, git, gitLine } from './git.ts';

/** A repository that trees are read from. Nothing is ever checked out of it or written to it. */
export interface Source {
  dir: string;
  /** The root of its checkout, when it has one on this machine. */
  checkout?: string;
  /** What an omitted ref means. */
  head: string;
}

const REMOTE = /^[a-z][a-z0-9+.-]*:\/\/|^[\w.-]+@[\w.-]+:/i;
const REMOTE_HEAD = 'refs/source/HEAD';

const mirrors = new Map<string, Promise<string>>();

export async function openSource(repo: string, baseDir: string, where: string): Promise<Source> {
  const dir = repo === 'self' ? baseDir : resolve(baseDir, repo);
  try {
    if (REMOTE.test(repo)) return { dir: await mirror(repo), head: REMOTE_HEAD };
    const bare = (await gitLine(dir, ['rev-parse', '--is-bare-repository'])) === 'true';
    const checkout = bare ? undefined : await gitLine(dir, ['rev-parse', '--show-toplevel']);
    // A folder inside some other repository would otherwise hand the agent the whole of that one.
    if (repo !== 'self' && !bare && (await gitLine(dir, ['rev-parse', '--show-prefix'])) !== '') {
      throw new GitRefusal(`it is a folder inside ${shownPath(checkout ?? dir)}`);
    }
    return { dir: checkout ?? dir, checkout, head: 'HEAD' };
  } catch (error) {
    const remedy = repo === 'self' ? 'keep this file in a git repository' : "give a repository's URL or root folder";
    throw new ConfigError(redact(`${where}.repo is "${repo}", which cannot be read (${messageOf(error)}); ${remedy}`));
  }
}

/** Whether a folder lies in no git repository at all, as against one that cannot be read. */
export function isOutsideGit(dir: string): boolean {
  return !existsSync(join(dir, '.git')) && (dirname(dir) === dir || isOutsideGit(dirname(dir)));
}

/** Fetches a URL into the cache, once a process. The URL is not stored there, since it may hold a token. */
function mirror(url: string): Promise<string> {
  registerUrlPassword(url);
  registerSecret(/^https?:\/\/([^/:@]*):?@/i.exec(url)?.[1]);
  const fetched = mirrors.get(url) ?? fetchInto(cacheDir('repositories', fingerprint(url)), url);
  mirrors.set(url, fetched);
  return fetched;
}

async function fetchInto(dir: string, url: string): Promise<string> {
  await using _ = await lock(dir);
  await mkdir(dir, { recursive: true });
  await git(dir, ['init', '--quiet', '--bare', '--template=']);
  const refs = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*'];
  const fetch = ['fetch', '--quiet', '--no-write-fetch-head', '--no-auto-gc'];
  await git(dir, [...fetch, '--prune', '--', url, ...refs]);
  // A repository whose default branch does not exist is still usable at a named ref.
  await git(dir, [...fetch, '--', url, `+HEAD:${REMOTE_HEAD}`]).catch(() =>
    git(dir, ['update-ref', '-d', REMOTE_HEAD]),
  );
  return dir;
}
