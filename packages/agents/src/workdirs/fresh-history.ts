import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listFiles, type SandboxFile } from '#core';
import { git } from './git.ts';
import { gitMode } from './read-tree.ts';

/** The same for every build, so that twins see the same commit. */
const COMMIT = 'commit refs/heads/main\ncommitter Developer <developer@example.com> 1700000000 +0000\n';
const CONFIG = `[core]
\trepositoryformatversion = 0
\tfilemode = true
\tbare = false
[user]
\tname = Developer
\temail = developer@example.com
`;

const data = (content: string | Uint8Array): Uint8Array[] =>
  [`data ${Buffer.byteLength(content)}\n`, content, '\n'].map((part) =>
    typeof part === 'string' ? Buffer.from(part) : part,
  );

const quoted = (path: string): string => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/** A `.git` folder with these files as its only commit. No other object exists, so git can recover nothing else. */
export async function freshHistory(files: SandboxFile[]): Promise<SandboxFile[]> {
  const input = Buffer.concat([
    Buffer.from(COMMIT),
    ...data('Initial commit\n'),
    ...files.flatMap((file) => [
      Buffer.from(`M ${gitMode(file)} inline ${quoted(file.path)}\n`),
      ...data(file.content),
    ]),
  ]);
  const dir = await mkdtemp(join(tmpdir(), 'drillbench-workdir-'));
  try {
    await git(dir, ['init', '--quiet', '--template=', '--initial-branch=main'], { isolated: true });
    await git(dir, ['-c', 'core.ignoreCase=false', 'fast-import', '--quiet'], { input, isolated: true });
    await git(dir, ['read-tree', 'main'], { isolated: true });
    // The reflog names the operator, and the config describes the host's file system.
    const paths = (await listFiles(dir)).filter((path) => !/^\.git\/(logs\/|config$)/.test(path));
    const history: SandboxFile[] = [{ path: '.git/config', content: CONFIG }];
    for (const path of paths) history.push({ path, content: await readFile(join(dir, path)) });
    return history;
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
