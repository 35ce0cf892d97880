import { existsSync, readdirSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cacheDir, lock } from '#core';
import { startModelServer } from '#testing';
import { drillbench, repoRoot } from '../../../test/support/drillbench.ts';
import { has } from '../../../test/support/needs.ts';
import { greetingEval, smallRoot } from '../../../test/support/small-root.ts';
import { baseImageAfter, docker, start } from '../../sandbox/test/support.ts';

/** A cache, a temporary folder and an absent daemon of the test's own, so that nothing real is looked at or removed. */
const isolated = ({ path }) => ({
  DRILLBENCH_CACHE_DIR: join(path, 'cache'),
  TMPDIR: join(path, 'tmp'),
  DOCKER_HOST: `unix://${join(path, 'no-daemon.sock')}`,
});

describe('doctor', () => {
  const project = {
    ...greetingEval(),
    'tmp/.keep': '',
    'skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies files.\n---\nTidy.',
    'experiments/claude.ts': `import { claudeCodeAgent, defineExperiment } from 'drillbench';
      export default defineExperiment({ agent: claudeCodeAgent({ model: 'claude-sonnet-5' }), skills: ['tidy'] });`,
  };
  const servers = (mcpServers) => ({ 'servers.json': JSON.stringify({ mcpServers }) });
  const named = ({ json }, name) => json.checks.filter((check) => check.name === name);

  test('passes a sound root, and calls a model only when asked', async () => {
    const docs = {
      command: process.execPath,
      args: [`${repoRoot}packages/gateway/test/fixtures/mcp-server.mjs`, 'stdio'],
    };
    using root = smallRoot({ ...project, ...servers({ docs }) });
    await using model = await startModelServer({ script: [], apiKey: 'the-right-key-1' });
    const env = { ...isolated(root), ...model.env };
    const sound = await root.json(['doctor', '--mcp-config', 'servers.json'], { env });
    for (const name of ['node', 'root', 'key', 'skills', 'mcp'])
      expect(named(sound, name)).toMatchObject([{ status: 'ok' }]);
    expect(named(sound, 'docker')).toMatchObject([{ status: 'warning', remedy: expect.stringContaining('Docker') }]);
    expect(model.preflights).toEqual([]);

    const wrong = await root.json(['doctor', '--try-keys'], { env: { ...env, ANTHROPIC_API_KEY: 'a-wrong-key-22' } });
    expect(named(wrong, 'key')).toMatchObject([{ status: 'problem', remedy: expect.any(String) }]);
    expect(wrong.stdout + wrong.stderr).not.toContain('a-wrong-key-22');
  });

  test('reports every fault at once, each with its remedy', async () => {
    using root = smallRoot({
      ...project,
      ...servers({ docs: { command: './no-such-server' } }),
      'skills/tidy/SKILL.md': '---\nname: tidy\n---\nTidy.',
      'evals/greet/EVAL.ts': 'export const nothing = 1;',
    });
    const args = ['doctor', '--mcp-config', 'servers.json', '--out', 'servers.json/runs'];
    const found = await root.json(args, { env: isolated(root) });
    for (const name of ['root', 'skills', 'mcp', 'disk'])
      expect(named(found, name)).toContainEqual(
        expect.objectContaining({ status: 'problem', remedy: expect.any(String) }),
      );
    expect(named(found, 'key')).toMatchObject([
      { status: 'warning', remedy: expect.stringMatching(/ANTHROPIC_API_KEY/) },
    ]);
    expect([found.json.ok, found.exitCode]).toEqual([false, 1]);
  });

  test.each(['9.11.2', '25.9.0'])('on Node %s, says in one line what to install', async (version) => {
    using root = smallRoot({ 'old.mjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });` });
    const env = { NODE_OPTIONS: `--import ${root.path}/old.mjs` };
    const { stdout, stderr, exitCode } = await drillbench(['doctor'], { cwd: root.path, env });
    expect(stderr.split('\n')).toEqual([expect.stringMatching(`Node ${version} is too old.*install Node 26`)]);
    expect([stdout, exitCode]).toEqual(['', 2]);
  });
});

describe('clean', () => {
  const [broken, repository] = ['cache/snapshots/1111111111111111-11111111', 'cache/repositories/2222222222222222'];
  const tool = 'cache/tools/node-1';
  const untouchable = [
    'cache/hosted/owed.json',
    'cache/programs/mine.mjs',
    '.eval-runs/a/batch.json',
    'results/latest.json',
  ];

  /** A cache with a real snapshot, a half-built one, a tool and an old clone. */
  async function filled() {
    const paths = [`${broken}/part`, `${repository}/HEAD`, `${tool}/node`, 'tmp/.keep', ...untouchable];
    const root = smallRoot(Object.fromEntries(paths.map((path) => [path, '1234'])));
    const options = { env: isolated(root) };
    const seed = async () => (await root.json(['seed', 'error-root-cause', '--volume-factor', '0.001'], options)).json;
    await seed();
    root.write({ [`${broken}/part`]: '1234' });
    utimesSync(join(root.path, repository), 0, 0);
    return {
      ...root,
      seed,
      clean: async (...flags) => (await root.json(['clean', ...flags], options)).json,
      has: (path) => existsSync(join(root.path, path)),
    };
  }

  test("leaves a live run's caches, and otherwise frees them and says how much", async () => {
    using root = await filled();
    expect((await root.clean('--no-caches')).freed).toEqual([{ what: 'snapshots', count: 1, bytes: 4 }]);

    const marker = `cache/sandbox-users/${process.pid}`;
    root.write({ [marker]: '' });
    expect(await root.clean()).toEqual({ freed: [], bytes: 0, kept: [expect.stringContaining(`${process.pid}`)] });
    expect([(await root.seed()).cached, root.has(tool), root.has(repository)]).toEqual([true, true, true]);

    rmSync(join(root.path, marker));
    const [snapshot] = readdirSync(join(root.path, 'cache/snapshots')).filter((name) => name !== 'locks');
    {
      await using _ = await lock(join(root.path, 'cache/snapshots', snapshot, 'users/reader'));
      expect(await root.clean()).toMatchObject({
        bytes: 8,
        kept: ['1 snapshot in use', expect.stringMatching(/^\d+ of the cached modules/)],
      });
    }
    const { freed, bytes } = await root.clean();
    expect(freed).toEqual([{ what: 'snapshots', count: 1, bytes }]);
    expect(bytes).toBeGreaterThan(10_000);
    expect([tool, repository, `cache/snapshots/${snapshot}`].filter(root.has)).toEqual([]);
    expect(untouchable.filter(root.has)).toEqual(untouchable);
  });

  test.runIf(has('docker'))("frees the images of its own cache, and leaves another cache's live run", async () => {
    await using live = await start('docker');
    using base = baseImageAfter('touch /own');
    using root = smallRoot({ ...greetingEval(), 'cache/tools/.keep': '' });
    // Links to the downloads, which `clean` does not follow.
    for (const name of readdirSync(cacheDir('tools')).filter((name) => /^node-\w+$/.test(name)))
      symlinkSync(cacheDir('tools', name), join(root.path, 'cache/tools', name));
    const env = { DRILLBENCH_CACHE_DIR: join(root.path, 'cache'), DRILLBENCH_BASE_IMAGE: base.id };
    const running = root.run(['eval', '--experiment', 'reference', '--sandbox', 'docker'], { env });
    expect((await running).exitCode).toBe(0);
    const built = () => docker('images', '--quiet', '--filter', `label=drillbench.pid=${running.pid}`);
    expect(built()).toHaveLength(3);

    const images = (await root.json(['clean'], { env })).json.freed.find(({ what }) => what === 'images');
    expect([images.count, images.bytes > 50e6, built()]).toEqual([3, true, []]);
    expect([(await live.exec('node --version')).ok, root.batches().length]).toEqual([true, 1]);
  });
});
