import { execFileSync } from 'node:child_process';

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export const git = (cwd, ...args) => execFileSync('git', args, { cwd, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' });

/** Commits a folder as it stands, making it a repository if it is none. */
export function commitAll(dir, tag) {
  git(dir, 'init', '--initial-branch=main');
  git(dir, 'add', '--all');
  git(dir, 'commit', '--message', 'Change');
  if (tag) git(dir, 'tag', tag);
}
