import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createSync } from 'tar';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cacheDir } from '#core';
import { cleanSandboxes } from '#sandbox';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { fetchTool } from '../src/tools/fetch-tool.ts';
import { toolFolders } from '../src/tools/tool-folders.ts';
import { listen, start } from './support.ts';

const FOREIGN = { os: 'darwin', arch: process.arch === 'x64' ? 'arm64' : 'x64' };
const greeter = { name: 'greeter', packages: () => ['greeter@1.0.0'], commands: () => ({ greet: 'greeter/greet' }) };
let folder: ReturnType<typeof tempDir>;
let registry: Awaited<ReturnType<typeof listen>>;
let downloads = 0;

beforeEach(async () => {
  const scripts = { postinstall: 'touch installed' };
  const manifest = { name: 'greeter', version: '1.0.0', os: [FOREIGN.os], cpu: [FOREIGN.arch], scripts };
  folder = tempDir({ 'package/package.json': JSON.stringify(manifest), 'package/greet': '#!/bin/sh\necho hello' });
  const tarball = Buffer.concat([...createSync({ cwd: folder.path, gzip: true }, ['package'])]);
  downloads = 0;
  registry = await listen((request, response) => {
    const versions = { '1.0.0': { ...manifest, dist: { tarball: `http://${request.headers.host}/greeter.tgz` } } };
    if (request.url === '/greeter') return response.end(JSON.stringify({ name: 'greeter', versions }));
    if (request.url !== '/greeter.tgz') return response.writeHead(404).end('{}');
    downloads++;
    response.end(tarball);
  });
  for (const name of Object.keys(process.env)) if (/^npm_config_/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv('npm_config_registry', `http://127.0.0.1:${registry.port}`);
  vi.stubEnv('npm_config_noproxy', '127.0.0.1');
  vi.stubEnv('npm_config_cache', `${folder.path}/npm`);
  vi.stubEnv('DRILLBENCH_CACHE_DIR', `${folder.path}/cache dir`);
});

afterEach(() => {
  vi.unstubAllEnvs();
  registry[Symbol.dispose]();
  folder[Symbol.dispose]();
});

it("fetches another platform's tool once from the user's registry, runs no script, and can be cleaned", async () => {
  const say = vi.fn();
  const [first, second] = await Promise.all([1, 2].map(() => fetchTool(greeter, FOREIGN, { say })));
  expect([second, downloads, say.mock.calls.length]).toEqual([first, 1, 1]);
  expect(readdirSync(`${first}/node_modules/greeter`).sort()).toEqual(['greet', 'package.json']);
  const { freed } = await cleanSandboxes();
  expect(freed.find(({ what }) => what === 'sandbox tools').bytes).toBeGreaterThan(100);
  expect(existsSync(first)).toBe(false);
});

it("puts a tool's commands on PATH", async () => {
  await using sandbox = await start('none', { tools: [greeter] });
  expect((await sandbox.exec('greet')).stdout).toBe('hello\n');
});

it('leaves nothing of a fetch that fails', async () => {
  await expect(fetchTool({ name: 'absent', packages: () => ['absent@1.0.0'] }, FOREIGN)).rejects.toThrow(
    'absent@1.0.0',
  );
  expect(readdirSync(cacheDir('tools'))).toEqual([]);
});

it.each(['greeter', 'greeter@^1.0.0', '--global', 'file:../x'])('refuses the unpinned package %s', async (spec) => {
  await expect(fetchTool({ name: 'loose', packages: () => [spec] }, FOREIGN)).rejects.toThrow('is not pinned');
});

it('uses a library that is already installed at the same version', async () => {
  const { version } = JSON.parse(readFileSync('node_modules/zod/package.json', 'utf8'));
  const [{ source, place }] = await toolFolders([{ name: 'lib', packages: () => [`zod@${version}`] }], FOREIGN, {});
  expect([source.startsWith(cacheDir()), place]).toEqual([false, 'lib/node_modules/zod']);
});
