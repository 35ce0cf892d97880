import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cacheDir } from '#core';
import { startModelServer } from '#testing';
import { printed, startRedis } from '../packages/cli/test/redis.ts';
import { datadogReceiver } from '../packages/reports/test/datadog-receiver.ts';
import { listen } from '../packages/reports/test/receiver.ts';
import { drillbench, drillbenchEnv, repoRoot } from './support/drillbench.ts';
import { has } from './support/needs.ts';
import { PAGES, readPage, shownCommands } from './support/shown-commands.ts';
import { greetingEval, quickSandbox, smallRoot } from './support/small-root.ts';
import { tempDir } from './support/temp-dir.ts';

/** `packages/telemetry/test/scenario-guide.test.ts` runs this page's commands, on the eval that it shows. */
const RUN_ELSEWHERE = 'docs/telemetry-scenarios.md';
/** These name built-in evals, so their commands run in a folder that has none of its own. */
const OF_BUILT_IN_EVALS = ['docs/telemetry.md', 'docs/telemetry-evals.md', 'docs/webhook-evals.md'];
const NEEDS_A_MODEL = /^--(model|skill|mcp|plugin|experiment-suite)$|\.toml$/;

let reader: ReturnType<typeof smallRoot>;
/** What a reader has by the time they meet a command: a skill, a server, a batch, and a snapshot on `origin/main`. */
beforeAll(async () => {
  reader = smallRoot({
    ...greetingEval(),
    'my-skill/SKILL.md': '---\nname: my-skill\ndescription: Finds faults.\n---\nLook first.',
    '.mcp.json': /```json\n(.*?)```/s.exec(readPage('docs/comparing.md'))[1],
    'server.js': '',
  });
  cpSync(`${repoRoot}evals/error-root-cause`, join(reader.path, 'evals/error-root-cause'), { recursive: true });
  symlinkSync(`${repoRoot}examples`, join(reader.path, 'examples'));
  expect((await reader.eval(['greet'])).exitCode).toBe(0);
  expect((await reader.run(['export-results'])).exitCode).toBe(0);
  const git = execa({ cwd: reader.path, env: drillbenchEnv(), extendEnv: false });
  await git`git init`;
  await git`git add results`;
  await git`git -c user.name=a -c user.email=a@example.com commit -m results`;
  await git`git update-ref refs/remotes/origin/main HEAD`;
});
afterAll(() => reader[Symbol.dispose]());

/** The command as shown, with loopback servers for the hosts that it names, and with flags that keep it small. */
function cheaply(words, { modelUrl, redisUrl }) {
  const args = words.map((word) => (word.startsWith('redis://') ? redisUrl : /^https?:/.test(word) ? modelUrl : word));
  if (args[0] === 'validate') return [[...args, '--seeds', '1', '--volume-factor', '0.01', ...quickSandbox]];
  if (args[0] === 'web' && !args.includes('--export')) return [[...args, '--port', '0']];
  if (['serve', 'seed', 'query'].includes(args[0])) return [[...args, '--volume-factor', '0.002']];
  if (args[0] !== 'eval') return [args];
  if (args.some((word) => NEEDS_A_MODEL.test(word))) return [[...args, '--dry-run']];
  const small = [...args, '--eval', args.includes('webhooks') ? 'dedupe' : 'greet', '--runs', '1', ...quickSandbox];
  const shards = Number(args[args.indexOf('--shard') + 1].split('/')[1]);
  if (!args.includes('--shard')) return [small];
  return Array.from({ length: shards }, (_, i) => [
    ...small,
    '--shard',
    `${i + 1}/${shards}`,
    '--out',
    `shards/${i + 1}`,
  ]);
}

/** `drop` must not find the developer's own snapshots. The tools are shared, since they would be fetched again. */
function cacheIn(folder) {
  const cache = join(folder, '.cache');
  for (const path of [cache, cacheDir('tools')]) mkdirSync(path, { recursive: true });
  symlinkSync(cacheDir('tools'), join(cache, 'tools'));
  return { DRILLBENCH_CACHE_DIR: cache };
}

/** A command that serves until it is stopped must get as far as serving. */
async function succeeds(args, options) {
  const command = drillbench(args, { ...options, all: true });
  const ready = { worker: /is waiting for/, serve: /Press Enter/, web: /The viewer is at/ }[args[0]];
  if (ready && !args.includes('--export')) {
    await printed(command, ready, 'all');
    command.kill();
    return void (await command);
  }
  const { exitCode, all } = await command;
  expect(exitCode, `drillbench ${args.join(' ')}\n${all}`).toBe(0);
}

describe('the commands that the manual shows run', () => {
  for (const page of PAGES.filter((page) => page !== RUN_ELSEWHERE && shownCommands(page).length > 0)) {
    const commands = shownCommands(page);
    const needsRedis = commands.flat().includes('--queue');
    it.runIf(!needsRedis || has('redis-server'))(page, async () => {
      using folder = tempDir();
      if (!OF_BUILT_IN_EVALS.includes(page)) cpSync(reader.path, folder.path, { recursive: true });
      await using model = await startModelServer({ script: () => ({ text: 'Done.' }) });
      await using redis = needsRedis ? await startRedis() : undefined;
      using datadog = await datadogReceiver();
      using collector = await listen(() => undefined);
      const cache = commands.some(([name]) => name === 'drop') ? cacheIn(folder.path) : {};
      const env = { ...model.env, ...datadog.env, ...cache, OTEL_EXPORTER_OTLP_ENDPOINT: collector.origin };
      const servers = { modelUrl: model.env.OPENAI_BASE_URL, redisUrl: redis?.url };

      let cwd = folder.path;
      for (const words of commands) {
        if (words[0] === 'cd') cwd = join(cwd, words[1]);
        const from = words.some((word) => word.startsWith('examples/')) ? folder.path : cwd;
        for (const args of words[0] === 'cd' ? [] : cheaply(words, servers)) await succeeds(args, { cwd: from, env });
      }
    });
  }
});

it('finds the commands of the README', () => {
  expect(shownCommands('README.md')).toContainEqual(['eval', '--suite', 'benchmark']);
});

it('links every page from the README, and only to files and headings that exist', () => {
  const anchorsOf = (page) =>
    [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...PAGES, 'CONTRIBUTING.md', 'CHANGES.md'].flatMap((page) =>
    [...readPage(page).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(repoRoot + target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !readPage('README.md').includes(`(${page})`))).toEqual([]);
});
