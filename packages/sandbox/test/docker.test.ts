import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { hostname } from 'node:os';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ConfigError } from '#core';
import { chooseSandbox, cleanSandboxes, diagnoseSandboxes } from '#sandbox';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { connect as connectDaemon } from '../src/docker/daemon.ts';
import { baseImageAfter, containersOf, docker, eventually, start } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

describe.runIf(has('docker'))('Docker', () => {
  it('asks for every limit, and mounts nothing of the host', async () => {
    await using _ = await start('docker', { limits: { memoryMb: 256, pids: 40, cpus: 0.5 } });
    const [{ HostConfig, Mounts }] = JSON.parse(docker('inspect', ...containersOf(process.pid)).join(''));
    expect(HostConfig).toMatchObject({
      NetworkMode: 'none',
      Memory: 2 ** 28,
      PidsLimit: 40,
      NanoCpus: 5e8,
      Binds: null,
    });
    expect(Mounts).toEqual([]);
  });

  it('reports a container that was killed from outside as lost', async () => {
    await using sandbox = await start('docker');
    const child = sandbox.spawn(['sleep', '900']);
    docker('kill', ...containersOf(process.pid));
    await expect(child.exited).rejects.toThrow('stopped from outside');
    await expect(sandbox.exec('true')).rejects.toThrow('The sandbox was lost');
  });

  it.each([
    ['the daemon goes away', 'the Docker daemon stopped answering'],
    ['the connection drops', 'its relay exited with code 0'],
  ])('works over TCP, and reports the sandbox as lost when %s', async (fault, cause) => {
    const path = await (await connectDaemon()).docker.modem.getSocketPath();
    const sockets = [];
    const attached = [];
    const proxy = createServer((client) => {
      const daemon = connect(path);
      sockets.push(...[client, daemon].map((socket) => socket.on('error', () => {})));
      client.on('data', (data) => data.includes('/attach?') && attached.push(client, daemon));
      client.pipe(daemon).pipe(client);
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    vi.stubEnv('DOCKER_HOST', `tcp://127.0.0.1:${proxy.address().port}`);
    await using sandbox = await start('docker');
    vi.unstubAllEnvs();
    const child = sandbox.spawn(['sleep', '900']);
    expect((await sandbox.exec('echo remote')).stdout).toBe('remote\n');
    if (fault === 'the daemon goes away') proxy.close();
    for (const socket of proxy.listening ? attached : sockets) socket.destroy();
    await expect(child.exited).rejects.toThrow(cause);
    proxy.close();
    await eventually(() => containersOf(process.pid)).toEqual([]);
  });

  it('needs no network for a package that the image has, and refuses a name that is not a package', async () => {
    await using sandbox = await start('docker', { packages: ['bash'] });
    expect((await sandbox.exec('true')).ok).toBe(true);
    await expect(start('docker', { packages: ['jq; true'] })).rejects.toThrow(ConfigError);
  });

  it('runs Node on a base image that lacks libatomic, with no apt to fetch it', async () => {
    using base = baseImageAfter('rm -f /usr/lib/*/libatomic.so.1* /usr/bin/apt-get');
    vi.stubEnv('DRILLBENCH_BASE_IMAGE', base.id);
    await using sandbox = await start('docker');
    expect((await sandbox.exec('node -p "1 + 1" && npm --version')).stdout).toMatch(/^2\n\d+\./);
  });

  it('says what the image lacks when neither the host nor apt can give it a libatomic that loads', async () => {
    using base = baseImageAfter(
      'rm -f /usr/lib/*/libatomic.so.1* /usr/bin/apt-get; touch /usr/lib/$(uname -m)-linux-gnu/libatomic.so.1',
    );
    vi.stubEnv('DRILLBENCH_BASE_IMAGE', base.id);
    await expect(start('docker')).rejects.toThrow(/Node needs libatomic.so.1.*an image with libatomic1/);
  });

  it("copies a jail's data once, and removes the copy when the data is gone", async () => {
    using data = tempDir({ rows: 'first' });
    const backend = await chooseSandbox('docker');
    const read = async () => {
      const program = `import fs from 'node:fs'; process.stdout.write(fs.readFileSync(process.env.JAIL_DATA + '/rows'))`;
      await using jail = await backend.jail({ program, tools: [], dataDir: data.path });
      return await text(jail.stdout);
    };
    const volumes = () => docker('volume', 'ls', '-q', '--filter', `label=drillbench.source=${data.path}`);
    expect(await Promise.all([read(), read()])).toEqual(['first', 'first']);
    expect(volumes()).toHaveLength(1);
    rmSync(`${data.path}/rows`);
    data.write({ rows: 'rebuilt' });
    expect(await read()).toBe('rebuilt');
    rmSync(data.path, { recursive: true });
    await cleanSandboxes({ caches: false });
    expect(volumes()).toEqual([]);
  });

  it("cleans up a dead run's container, and leaves a live run's", async () => {
    await using live = await start('docker');
    const [image] = docker('inspect', '--format', '{{.Image}}', ...containersOf(process.pid));
    const dead = spawnSync('true').pid;
    docker(
      'create',
      '--label',
      `drillbench.host=${hostname()}`,
      '--label',
      `drillbench.pid=${dead}`,
      '--network=none',
      image,
    );
    const { kept } = await cleanSandboxes();
    expect(containersOf(dead)).toEqual([]);
    expect(kept).toEqual([expect.stringContaining(`${process.pid}`)]);
    expect((await live.exec('node --version')).ok).toBe(true);
    expect(await diagnoseSandboxes()).toContainEqual(expect.objectContaining({ name: 'image', status: 'ok' }));
  });
});

describe('a machine with no sandbox', () => {
  it('falls back to a plain process, and says what to install', async () => {
    using empty = tempDir();
    vi.stubEnv('PATH', empty.path);
    vi.stubEnv('DOCKER_HOST', `unix://${empty.path}/docker.sock`);
    vi.stubEnv('DRILLBENCH_CACHE_DIR', empty.path);
    expect((await chooseSandbox()).kind).toBe('none');
    await expect(chooseSandbox('docker')).rejects.toThrow(/--sandbox docker .* install and start Docker/);
    await expect(chooseSandbox('bubblewrap')).rejects.toThrow(/apt-get install bubblewrap/);
    expect((await diagnoseSandboxes()).map(({ status }) => status)).toEqual(['warning', 'warning', 'problem']);
    await using sandbox = await start('none');
    expect((await sandbox.exec('node --version')).stdout.trim()).toBe(process.version);
    await expect(start('none', { packages: ['sqlite3'] })).rejects.toThrow('use --sandbox docker');
  });
});
