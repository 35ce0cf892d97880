import { availableParallelism, homedir } from 'node:os';
import { text } from 'node:stream/consumers';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { chooseSandbox } from '#sandbox';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { coresIn } from '../src/backends/cores.ts';
import { ISOLATED, listen, runNode, start } from './support.ts';

vi.mock('../src/limits.ts', async (original) => ({ ...(await original()), RELAY_PATIENCE_MS: 3000 }));

const reach = (port) => `await fetch('http://127.0.0.1:${port}').then((r) => r.text(), (error) => error.cause.code)`;

describe.each(['bubblewrap', 'docker'])('isolation in %s', (kind) => {
  beforeEach(({ skip }) => skip(!ISOLATED.includes(kind)));

  it('runs the pinned Node as an ordinary user with no capabilities, on a read-only system', async () => {
    await using sandbox = await start(kind);
    const { stdout } = await sandbox.exec(`
      node --version; whoami; id -u; awk '/^(CapEff|NoNewPrivs)/ { print $2 }' /proc/self/status
      for folder in / /usr /etc /dev /opt/tools/node /workspace ~ /tmp; do [ -w $folder ] && echo $folder; done`);
    const writable = ['/workspace', '/home/agent', '/tmp'];
    expect(stdout.trim().split('\n')).toEqual(['v26.15.1', 'agent', '1000', '0'.repeat(16), '1', ...writable]);
  });

  it("has none of the host's files, variables or ports but the door", async () => {
    vi.stubEnv('HOST_CANARY', 'from-the-host');
    using host = tempDir({ secret: 'x' });
    using door = await listen();
    using other = await listen();
    await using sandbox = await start(kind, { door });
    const paths = [`${host.path}/secret`, process.cwd(), `${homedir()}/.`].map((path) => `'${path}'`).join(' ');
    expect((await sandbox.exec(`for path in ${paths}; do [ -r "$path" ] && echo "$path"; done`)).stdout).toBe('');
    expect((await sandbox.exec('cat /proc/[0-9]*/environ')).stdout).not.toContain('from-the-host');
    const { stdout } = await runNode(sandbox, `console.log(${reach(door.port)}, ${reach(other.port)})`);
    expect(stdout).toBe('hello ECONNREFUSED\n');
  });

  it('ends a process that takes too much memory, and keeps the workspace', async () => {
    await using sandbox = await start(kind, { limits: { memoryMb: 150 } });
    await sandbox.writeFiles([{ path: 'work', content: 'kept' }]);
    const hog = 'const held = Buffer.alloc(400e6, 1); setTimeout(() => held.length, 30000)';
    expect(await sandbox.spawn(['node', '-e', hog]).exited).toBe(137);
    expect(await sandbox.readFile('work')).toBe('kept');
  });

  it('stops a process that forks past the limit', async () => {
    await using sandbox = await start(kind, { limits: { pids: 30 } });
    const { ok, stdout } = await sandbox.exec(
      `exec sh -c 'for i in $(seq 60); do sleep 20 & done; sleep 20; echo free'`,
    );
    expect({ ok, stdout }).toEqual({ ok: false, stdout: '' });
  });

  it('runs out of space at the disk limit', async () => {
    await using sandbox = await start(kind, { limits: { diskMb: 2 } });
    for (const folder of ['.', '~', '/tmp']) {
      expect((await sandbox.exec(`head -c 3000000 /dev/zero >${folder}/fill`)).stderr).toContain('No space left');
    }
  });

  it('ends the whole sandbox when a stopped relay cannot end a process', async () => {
    await using sandbox = await start(kind);
    const result = await sandbox.exec('kill -STOP $PPID; sleep 900', { timeoutMs: 500 });
    expect(result.exitCode).toBe(124);
    expect((await sandbox.exec('true')).exitCode).toBe(137);
  });

  it.each([
    ['memory', { memoryMb: 150 }, 'const held = Buffer.alloc(400e6, 1);'],
    [
      'processes',
      { pids: 30 },
      "for (let i = 0; i < 60; i++) spawn('sleep', ['20']).on('error', () => process.exit(1));",
    ],
  ])('ends a jail that goes past its %s', async (_, limits, excess) => {
    using data = tempDir();
    const program = `import { spawn } from 'node:child_process';
      console.log('started');
      setTimeout(() => { ${excess} setTimeout(() => console.log('free'), 20_000); }, 200);`;
    await using jail = await (await chooseSandbox(kind)).jail({ program, tools: [], dataDir: data.path, limits });
    expect(await text(jail.stdout)).toBe('started\n');
  });

  it('gives a jail no network and, once its scratch folder is sealed, no writable path', async () => {
    using data = tempDir({ rows: 'x' });
    using server = await listen();
    const program = `import fs from 'node:fs';
      const { JAIL_DATA, JAIL_TOOLS, JAIL_SCRATCH } = process.env;
      const folders = ['/', '/tmp', '/dev', '/dev/shm', '/workspace', '/home/agent', JAIL_DATA, JAIL_TOOLS, JAIL_SCRATCH];
      const writable = () => folders.filter((folder) => { try { return !fs.mkdirSync(folder + '/' + Math.random()) } catch {} });
      const before = writable();
      fs.chmodSync(JAIL_SCRATCH, 0o500);
      console.log(JSON.stringify([before, writable(), ${reach(server.port)}, fs.existsSync('${data.path}')]));`;
    await using jail = await (await chooseSandbox(kind)).jail({ program, tools: [], dataDir: data.path });
    expect(JSON.parse(await text(jail.stdout))).toEqual([['/scratch'], [], 'ECONNREFUSED', false]);
  });
});

it.runIf(ISOLATED.includes('bubblewrap') && availableParallelism() > 1)(
  'keeps each bubblewrap sandbox to its share of the cores, taken in turn',
  async () => {
    const cores = [];
    for (const _ of [1, 2]) {
      await using sandbox = await start('bubblewrap', { limits: { cpus: 1 } });
      cores.push(coresIn((await sandbox.exec('grep Cpus_allowed_list /proc/self/status')).stdout));
    }
    expect(cores.map(({ length }) => length)).toEqual([1, 1]);
    expect(cores[0]).not.toEqual(cores[1]);
    expect(coresIn('0-2,8')).toEqual([0, 1, 2, 8]);
  },
);
