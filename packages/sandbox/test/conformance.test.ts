import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { Sandbox } from '#core';
import { chooseSandbox } from '#sandbox';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { containersOf, eventually, isListed, KINDS, listen, runNode, start, uniqueSleep } from './support.ts';

describe.each(KINDS)('the %s sandbox', (kind) => {
  let door: Awaited<ReturnType<typeof listen>>;
  let sandbox: Sandbox;
  beforeAll(async () => {
    vi.stubEnv('HOST_CANARY', 'from-the-host');
    door = await listen((request, response) => request.pipe(response));
    sandbox = await start(kind, { door, env: { GREETING: 'héllo $there' } });
  });
  afterAll(async () => {
    await sandbox?.[Symbol.asyncDispose]();
    door[Symbol.dispose]();
  });

  it('runs a command in the workspace and keeps its streams apart', async () => {
    const result = await sandbox.exec('pwd; echo oops >&2; exit 3');
    expect(result).toEqual({ ok: false, exitCode: 3, stdout: `${sandbox.workspace}\n`, stderr: 'oops\n' });
  });

  it('lets a command open its output by name, and leaves no trace of that', async () => {
    const script =
      'echo one > /dev/stdout; echo two | tee /dev/stderr; ls -A $TMPDIR | grep pipe; echo three >> /dev/fd/1';
    expect(await sandbox.exec(script)).toMatchObject({ stdout: 'one\ntwo\nthree\n', stderr: 'two\n' });
  });

  it('still runs a command after its temporary folder was locked', async () => {
    await using locked = await start(kind);
    await locked.exec('chmod 0 $TMPDIR');
    expect((await locked.exec('echo still; chmod 700 $TMPDIR')).stdout).toBe('still\n');
  });

  it("sets the variables that it is given, and none of the host's", async () => {
    const { stdout } = await sandbox.exec('env', { env: { EXTRA: '1' } });
    expect(stdout.split('\n')).toEqual(
      expect.arrayContaining(['GREETING=héllo $there', 'EXTRA=1', `HOME=${sandbox.home}`]),
    );
    expect(stdout).not.toContain('from-the-host');
  });

  it('writes files, programs and links, a later entry replacing an earlier one', async () => {
    await sandbox.writeFiles([
      { path: 'a b/é.txt', content: 'old' },
      { path: 'a b/é.txt', content: 'ünïcode' },
      { path: 'empty', content: '' },
      { path: 'alias', content: 'a b/é.txt', link: true },
      { path: '~/bin/run', content: '#!/bin/sh\necho ran', executable: true },
    ]);
    expect(await sandbox.readFile('alias')).toBe('ünïcode');
    expect(await sandbox.readFile(`${sandbox.workspace}/empty`)).toBe('');
    expect((await sandbox.exec('~/bin/run')).stdout).toBe('ran\n');
  });

  it('writes nothing outside its folders, by path or through a link', async () => {
    await expect(sandbox.writeFiles([{ path: '../out', content: 'x' }])).rejects.toThrow('outside the workspace');
    await sandbox.exec('ln -s "$TMPDIR" away');
    await expect(sandbox.writeFiles([{ path: 'away/x', content: 'x' }])).rejects.toThrow('leads out');
  });

  it('refuses to read a missing file, a pipe, a huge file or a link to a file of the host', async () => {
    using host = tempDir({ secret: 'from-the-host' });
    await sandbox.exec(`mkfifo pipe; dd if=/dev/null of=huge bs=1 seek=4000000000; ln -s ${host.path}/secret leak`);
    await expect(sandbox.readFile('missing')).rejects.toMatchObject({ code: 'ENOENT' });
    await expect(sandbox.readFile('pipe')).rejects.toThrow('not a regular file');
    await expect(sandbox.readFile('huge')).rejects.toThrow('over the limit');
    await expect(sandbox.readFile('leak')).rejects.toThrow(/ENOENT|leads out/);
  });

  it('carries megabytes of binary data through a process unchanged', async () => {
    const data = randomBytes(5_000_000);
    const child = sandbox.spawn(['cat']);
    child.stdin.end(data);
    expect((await buffer(child.stdout)).equals(data)).toBe(true);
    expect(await child.exited).toBe(0);
  });

  it('carries concurrent connections through the door', async () => {
    const { stdout } = await runNode(
      sandbox,
      `import { createHash } from 'node:crypto';
       const echo = async (n) => (await fetch('http://127.0.0.1:${door.port}', { method: 'POST', body: String(n).repeat(700000) })).text();
       console.log(createHash('sha1').update((await Promise.all([1, 2, 3, 4].map(echo))).join('')).digest('hex'));`,
    );
    const sent = ['1', '2', '3', '4'].map((digit) => digit.repeat(700_000)).join('');
    expect(stdout.trim()).toBe(createHash('sha1').update(sent).digest('hex'));
  });

  it('frees the place of each connection that closes', async () => {
    const { stdout } = await runNode(
      sandbox,
      `import { request } from 'node:http';
       const echo = () => new Promise((resolve) => request({ port: ${door.port}, host: '127.0.0.1', method: 'POST', agent: false }, resolve).end('x'));
       let answers = '';
       for (let i = 0; i < 300; i++) answers += await (await echo()).toArray();
       console.log(answers.length);`,
    );
    expect(stdout).toBe('300\n');
  });

  it('exits 127 for a program that does not exist', async () => {
    const child = sandbox.spawn(['no-such-program']);
    child.stdin.end('ignored');
    expect(await child.exited).toBe(127);
    expect(await text(child.stderr)).toContain('no-such-program');
  });

  it('does not wait for a background process, which lives on', async () => {
    const { stdout } = await sandbox.exec('(while echo tick >&2; do sleep 0.1; done) & echo $!');
    expect((await sandbox.exec(`sleep 0.3; kill ${stdout}`)).ok).toBe(true);
  });

  it('ends a command that hangs', async () => {
    const result = await sandbox.exec('trap "" TERM; sleep 900', { timeoutMs: 100 });
    expect(result).toMatchObject({ ok: false, exitCode: 124, stderr: expect.stringContaining('timed out') });
  });

  it('holds back endless output that nobody reads, and stays usable', async () => {
    const child = sandbox.spawn(['yes']);
    await once(child.stdout, 'readable');
    expect((await sandbox.exec('sleep 0.3; echo alive')).stdout).toBe('alive\n');
    child.kill();
    expect(await child.exited).toBe(137);
    expect((await buffer(child.stdout)).length).toBeLessThan(4_000_000);
  });

  it("keeps only the start of a command's huge output", async () => {
    const { stdout } = await sandbox.exec('head -c 9000000 /dev/zero');
    expect(stdout.slice(8 * 1024 * 1024)).toBe('\n[611392 more bytes were dropped]');
  });

  it("takes a killed relay as the agent's own doing", async () => {
    await using doomed = await start(kind);
    const child = doomed.spawn(['bash', '-c', 'kill -9 $PPID; sleep 900']);
    expect(await child.exited).toBe(137);
    expect(await text(child.stdout)).toBe('');
    expect(await doomed.exec('true')).toMatchObject({ ok: false, exitCode: 137 });
    await expect(doomed.readFile('anything')).rejects.toThrow('the sandbox has ended');
  });

  it('does not start once it is cancelled', async () => {
    await expect(start(kind, { signal: AbortSignal.abort(new Error('cancelled')) })).rejects.toThrow('cancelled');
  });

  it('shares no files with another sandbox, and leaves nothing when it is disposed', async () => {
    const sleep = uniqueSleep();
    const other = await start(kind);
    expect((await other.exec(`${sleep} & ls -A . ~`)).stdout).toBe(`.:\n\n${other.home}:\n`);
    await other[Symbol.asyncDispose]();
    await eventually(() => isListed(sleep)).toBe(false);
    if (kind === 'none') expect(existsSync(other.workspace)).toBe(false);
    if (kind === 'docker') expect(containersOf(process.pid)).toHaveLength(1);
  });

  it('is gone after its owner is killed with SIGKILL', async () => {
    const sleep = uniqueSleep();
    const program = fileURLToPath(new URL('./hold-sandbox.ts', import.meta.url));
    const owner = spawn(process.execPath, ['--import', 'tsx', program, kind, sleep], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const [workspace] = await once(owner.stdout, 'data');
    const traces = () => {
      if (kind === 'docker') return [containersOf(owner.pid).length > 0];
      return kind === 'none' ? [isListed(sleep), existsSync(String(workspace))] : [isListed(sleep)];
    };
    await eventually(traces).not.toContain(false);
    owner.kill('SIGKILL');
    await eventually(traces).not.toContain(true);
  });

  it("runs a jail's program on its data", async () => {
    using data = tempDir({ 'part/rows.txt': 'rows:' });
    const program = `import { readFileSync } from 'node:fs';
      process.stdout.write(readFileSync(process.env.JAIL_DATA + '/part/rows.txt'));
      process.stdin.pipe(process.stdout); // ${'padding '.repeat(40_000)}`;
    await using jail = await (await chooseSandbox(kind)).jail({ program, tools: [], dataDir: data.path });
    jail.stdin.end('echo');
    expect(await Promise.all([text(jail.stdout), text(jail.stderr), jail.exited])).toEqual(['rows:echo', '', 0]);
  });
});
