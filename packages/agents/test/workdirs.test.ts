import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { buildWorkdir } from '#agents';
import { fingerprintFolder } from '#core';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { commitAll, git } from './repository.ts';

const treeOf = ({ files }) =>
  Object.fromEntries(
    files.filter(({ path }) => !path.startsWith('.git/')).map(({ path, content }) => [path, String(content)]),
  );

function checkOut({ files }) {
  const dir = tempDir();
  for (const { path, content, link, executable } of files) {
    mkdirSync(dirname(join(dir.path, path)), { recursive: true });
    if (link) symlinkSync(content, join(dir.path, path));
    else writeFileSync(join(dir.path, path), content, { mode: executable ? 0o755 : 0o644 });
  }
  return dir;
}

describe.runIf(has('git'))('a workdir', () => {
  const dir = tempDir();
  const repo = join(dir.path, 'my repo');
  const write = (files) =>
    dir.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [`my repo/${path}`, text])));
  const origin = {
    baseDir: join(repo, 'bench'),
    source: 'experiment.toml',
    hide: [join(repo, 'bench/experiment.toml')],
  };
  const build = (spec) => buildWorkdir(spec, origin);

  beforeAll(() => {
    write({
      'src/deep/app.js': 'first',
      'run.sh': 'true',
      'é "quoted".md': 'odd name',
      'secrets/.key': 'ANSWER removed',
      'bench/experiment.toml': 'ANSWER criteria',
      'evals/one/EVAL.ts': 'ANSWER scorer',
    });
    chmodSync(join(repo, 'run.sh'), 0o755);
    symlinkSync(dir.path, join(repo, 'way-out'));
    commitAll(repo, 'v1');
    write({ 'src/deep/app.js': 'ANSWER rolled back', 'src/deep/added.js': 'ANSWER added', 'README.md': 'second' });
    commitAll(repo, 'v2');
    write({ 'README.md': 'ANSWER later' });
    commitAll(repo);
    write({ 'README.md': 'uncommitted', 'bench/input.json': '{}' });
  });
  afterEach(() => vi.unstubAllEnvs());
  afterAll(() => dir[Symbol.dispose]());

  test('applies its steps at a ref, and git can recover nothing that they hid', async () => {
    const before = await fingerprintFolder(repo, (file) => !file.startsWith('way-out'));
    const workdir = await build({
      repo: 'self',
      ref: 'v2',
      steps: [
        { op: 'restore', from: 'v1', paths: ['src/*.js', '*.sh'] },
        { op: 'remove', paths: ['secrets/**'] },
        { op: 'write', path: 'NOTES.md', content: 'note' },
        { op: 'write', path: 'fixtures/input.json', source: './input.json' },
      ],
    });
    expect(treeOf(workdir)).toEqual({
      'NOTES.md': 'note',
      'README.md': 'second',
      'fixtures/input.json': '{}',
      'run.sh': 'true',
      'src/deep/app.js': 'first',
      'way-out': dir.path,
      'é "quoted".md': 'odd name',
    });
    using inside = checkOut(workdir);
    expect(git(inside.path, 'status', '--porcelain')).toBe('');
    expect(git(inside.path, 'ls-files', '--stage', 'run.sh')).toMatch(/^100755/);
    expect(git(inside.path, 'rev-list', '--all', '--count')).toBe('1\n');
    const everyObject = git(inside.path, 'cat-file', '--batch-all-objects', '--batch');
    expect(everyObject).toContain('odd name');
    expect(everyObject).not.toContain('ANSWER');
    expect(git(inside.path, 'remote')).toBe('');
    expect(await fingerprintFolder(repo, (file) => !file.startsWith('way-out'))).toBe(before);
  });

  test('cannot restore the answers, whether the repository is named self or by its path', async () => {
    const steps = [{ op: 'restore', from: 'v1', paths: ['.'] }];
    expect(Object.keys(treeOf(await build({ repo: 'self', steps })))).not.toContain('evals/one/EVAL.ts');
    expect(Object.keys(treeOf(await build({ repo: '..', steps })))).not.toContain('bench/experiment.toml');
  });

  test('is the same from a URL and from a path, and holds only what is committed', async () => {
    vi.stubEnv('DRILLBENCH_CACHE_DIR', join(dir.path, 'cache'));
    const elsewhere = { ...origin, hide: [] };
    for (const ref of [undefined, 'v1', 'HEAD~1']) {
      const fromUrl = await buildWorkdir({ repo: `file://${repo}`, ref }, elsewhere);
      expect(fromUrl).toEqual(await buildWorkdir({ repo, ref }, elsewhere));
      if (!ref) expect(treeOf(fromUrl)['README.md']).toBe('ANSWER later');
    }
  });

  test('starts empty without a repository, and warns of a remove that matches nothing', async () => {
    const workdir = await build({
      steps: [
        { op: 'write', path: './a/b.txt', content: 'b' },
        { op: 'remove', paths: ['c'] },
      ],
    });
    expect(workdir.files).toEqual([{ path: 'a/b.txt', content: 'b' }]);
    expect(workdir.warnings).toEqual([expect.stringContaining('steps[1].paths: "c" matches no file')]);
  });

  test.each([
    '../escaped',
    'a/../../escaped',
    '~/escaped',
    '.git/hooks/escaped',
    'way-out/escaped',
    join(dir.path, 'escaped'),
  ])('refuses a write that leaves the tree (%#)', async (path) => {
    await expect(build({ repo: 'self', steps: [{ op: 'write', path, content: '' }] })).rejects.toThrow(
      'workdir.steps[0].path',
    );
    expect(existsSync(join(dir.path, 'escaped'))).toBe(false);
  });

  test('removes and replaces a link, never what it points to', async () => {
    dir.write({ 'kept.txt': 'kept' });
    const steps = [
      { op: 'remove', paths: ['way-out/kept.txt'] },
      { op: 'write', path: 'way-out', content: 'plain' },
    ];
    expect((await build({ repo: 'self', steps })).files).toContainEqual({ path: 'way-out', content: 'plain' });
    expect(readFileSync(join(dir.path, 'kept.txt'), 'utf8')).toBe('kept');
  });

  test("keeps the servers of the tree's .mcp.json off the host", async () => {
    const content = JSON.stringify({
      mcpServers: { tool: { command: 'node', runIn: 'host' }, docs: { url: 'https://example.com' } },
    });
    expect((await build({ steps: [{ op: 'write', path: '.mcp.json', content }] })).mcpServers).toMatchObject([
      { name: 'tool', type: 'stdio', runIn: 'sandbox' },
      { name: 'docs', type: 'http', untrusted: true },
    ]);
  });

  test.each([
    [{ repo: 'self', ref: 'mian' }, /^experiment\.toml: workdir\.ref is "mian".*main/],
    [{ repo: 'self', ref: '--all' }, /workdir\.ref is "--all"/],
    [{ repo: 'self', steps: [{ op: 'restore', from: 'v9', paths: ['src'] }] }, /steps\[0\]\.from is "v9"/],
    [{ repo: 'self', steps: [{ op: 'restore', from: 'v1', paths: ['lib'] }] }, /"lib" matches no file/],
    [{ repo: 'absent' }, /workdir\.repo is "absent"/],
    [{ repo: '../src' }, /a folder inside/],
    [{ ref: 'main' }, /without a repository/],
    [{ steps: [{ op: 'restore', from: 'v1', paths: ['src'] }] }, /restore needs a repository/],
    [{ steps: [{ op: 'write', path: 'a' }] }, /exactly one of content and source/],
    [{ steps: [{ op: 'write', path: 'a', source: 'absent' }] }, /steps\[0\]\.source/],
    [{ steps: [{ op: 'move' }] }, /use restore, remove or write/],
    [
      { steps: [{ op: 'write', path: '.mcp.json', content: '{"mcpServers": {"a": {}}}' }] },
      /\.mcp\.json: mcpServers\.a/,
    ],
  ])('names the key and the remedy for %j', async (spec, message) => {
    await expect(build(spec)).rejects.toMatchObject({ name: 'ConfigError', message: expect.stringMatching(message) });
  });
});
