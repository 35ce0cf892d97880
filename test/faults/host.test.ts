import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { containersOf } from '../../bench/soak/processes.ts';
import { connect as connectDaemon } from '../../packages/sandbox/src/docker/daemon.ts';
import { drillbenchEnv, repoRoot } from '../support/drillbench.ts';
import { has } from '../support/needs.ts';
import { greetingEval, quickSandbox, smallRoot, statuses } from '../support/small-root.ts';
import {
  byEval,
  callingEval,
  callingEvals,
  checkpoint,
  eventually,
  filesUnder,
  mcpServer,
  ownCache,
  serve,
} from './support.ts';

const outcome = ({ status, reason }) => (reason ? `${status}: ${reason}` : status);
const errorWith = (cause) => expect.stringMatching(new RegExp(`^error: .*${cause}`));

describe.concurrent('a fault on the host is an error with its cause', () => {
  it('when a scorer loops, backtracks or throws from a timer, and the batch goes on', async () => {
    const pause = 'await ctx.sandbox.exec("true");';
    using root = smallRoot(
      callingEvals({
        'a-loop': { scorer: 'for (;;);' },
        'b-pattern': { scorer: `${pause} return { passed: /^(a+)+$/.test('a'.repeat(80) + 'b') };` },
        'c-microtasks': { scorer: `${pause} for (;;) await null;` },
        'd-timer': { scorer: 'await new Promise(() => setTimeout(() => { throw new Error("too late"); }));' },
        'e-afterwards': { scorer: 'setTimeout(() => { throw new Error("stray"); }); return { passed: true };' },
        'f-sound': { scorer: 'return { passed: true };' },
      }),
    );
    const result = await root.eval(['--experiment', 'noop', '--scorer-timeout-sec', '2', '--concurrency', '1']);
    expect(byEval(result, outcome)).toEqual({
      'a-loop': errorWith('evals/a-loop/EVAL.ts failed: it ran for 2 s without a pause'),
      'b-pattern': errorWith('without a pause'),
      'c-microtasks': errorWith('without a pause'),
      'd-timer': errorWith('too late'),
      'e-afterwards': 'passed',
      'f-sound': 'passed',
    });
    expect([result.exitCode, result.stderr]).toEqual([1, expect.stringContaining('already ended threw: stray')]);
  });

  it('when a provider throws from a timer, and the batch stops cleanly', async () => {
    using root = smallRoot({
      ...greetingEval('greet', 'provider: shaky'),
      'providers/shaky.ts': `export default { name: 'shaky', async lease({ seed }) {
        if (seed === 43 && process.env.SHAKE) setTimeout(() => { throw new Error('connection lost'); });
        return { context: {} };
      }, close: async () => console.log('closed') };`,
    });
    const stopped = await root.eval(['--experiment', 'reference', '--runs', '2', '--concurrency', '1'], {
      env: { SHAKE: '1' },
    });
    expect([stopped.exitCode, ...statuses(stopped)]).toEqual([1, 'reference passed', 'reference skipped']);
    expect(stopped.stderr).toMatch(/connection lost.*\nclosed$/s);
    expect(stopped.stderr).not.toMatch(/^\s+at /m);
    expect(statuses(await root.json(['eval', '--resume']))).toEqual(['reference passed', 'reference passed']);
  });

  it('when an MCP server dies, and the batch goes on', async () => {
    using root = smallRoot({
      ...callingEvals({ dies: { says: 'node call.mjs tool own die' }, lives: { says: 'true' } }),
      'mcp.json': JSON.stringify({ mcpServers: { own: mcpServer() } }),
    });
    const result = await root.eval(['--agent-command', 'eval "$(cat)"; echo hi > out.txt', '--mcp-config', 'mcp.json']);
    expect(byEval(result, outcome)).toEqual({ dies: errorWith('own.*exited with 7'), lives: 'passed' });
  });

  it.runIf(has('docker'))('when the daemon goes away, even under a scorer that catches everything', async () => {
    const path = await (await connectDaemon()).docker.modem.getSocketPath();
    const sockets = [];
    const proxy = createServer((client) => {
      const daemon = connect(path);
      sockets.push(...[client, daemon].map((socket) => socket.on('error', () => {})));
      client.pipe(daemon).pipe(client);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const scoring = checkpoint();
    using server = await serve(scoring.pass);
    const scorer = `await fetch('${server.url}');
      return { passed: (await ctx.sandbox.readFile('out.txt').catch(() => '')) === 'hi' };`;
    using root = smallRoot(callingEval('greet', { scorer }));
    const args = ['eval', '--experiment', 'reference', '--sandbox', 'docker', '--runs', '2', '--concurrency', '1'];
    const running = root.run([...args, '--json'], { env: { DOCKER_HOST: `tcp://127.0.0.1:${proxy.address().port}` } });
    await scoring.reachedBy(running);
    proxy.close();
    for (const socket of sockets) socket.destroy();
    scoring.open();

    const { exitCode, stdout } = await running;
    expect([exitCode, ...JSON.parse(stdout).trials.map(outcome)]).toEqual([
      1,
      errorWith('Docker'),
      errorWith('Docker'),
    ]);
    expect(root.stored('greet/reference/0.json').retries[0].reason).toContain('The sandbox was lost');
    await eventually(() => expect(containersOf(running.pid)).toEqual([]));
    expect(statuses(await root.json(['eval', '--resume']))).toEqual(['reference passed', 'reference passed']);
  });

  it.runIf(has('bubblewrap'))('when the disk fills, and the batch stops with whole records', async () => {
    using root = smallRoot({ ...greetingEval(), 'small/.keep': '' });
    const script = `head -c 860000 /dev/zero > small/ballast
      "$@" --sandbox none --runs 6 --concurrency 1 --agent-command 'echo hi > out.txt; seq 12000' 2> full.txt
      echo "exit $?" >> full.txt; cp -r small when-full; rm small/ballast
      "$@" --resume --json`;
    const namespace = ['--dev-bind', '/', '/', '--size', '1400000', '--tmpfs', `${root.path}/small`];
    const command = [process.execPath, `${repoRoot}bin/drillbench.js`, 'eval', '--out', 'small'];
    const options = { cwd: root.path, env: drillbenchEnv(), extendEnv: false };
    const { stdout, stderr } = await execa('bwrap', [...namespace, 'sh', '-c', script, 'sh', ...command], options);

    const said = readFileSync(`${root.path}/full.txt`, 'utf8');
    expect(said).toMatch(/\.json: cannot be stored \(ENOSPC.*--resume`\nexit 1\n$/);
    const records = Object.entries(filesUnder(`${root.path}/when-full`)).filter(([path]) => path.includes('/greet/'));
    expect(new Set(records.map(([, text]) => JSON.parse(text).status))).toEqual(new Set(['passed']));
    expect(stderr).toContain(`Running ${6 - records.length} trials`);
    expect(JSON.parse(stdout).trials.map(outcome)).toEqual(Array(6).fill('passed'));
  });
});

describe.concurrent('two commands', () => {
  it('share a cold cache, an output folder and a results folder', async () => {
    using root = smallRoot({});
    const options = { env: ownCache(root) };
    const arms = ['naive', 'reference'];
    const args = ['eval', 'error-root-cause', '--volume-factor', '0.01', '--sandbox', 'none', '--experiment'];
    const ran = await Promise.all(arms.map((arm) => root.json([...args, arm], options)));
    expect(ran.flatMap(statuses)).toEqual(['naive failed', 'reference passed']);

    const exported = await Promise.all(ran.map(({ json }) => root.run(['export-results', json.batch], options)));
    expect(exported.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
    const read = (path) => JSON.parse(readFileSync(`${root.path}/results/${path}`, 'utf8'));
    expect(
      read('latest.json')
        .results.map(({ experiment }) => experiment)
        .sort(),
    ).toEqual(arms);
    expect(read('index.json').map(({ file }) => existsSync(`${root.path}/results/${file}`))).toEqual([true, true]);
  });

  it('cannot both write one batch', async () => {
    const scoring = checkpoint();
    using server = await serve(scoring.pass);
    using root = smallRoot(callingEval('greet', { scorer: `await fetch('${server.url}'); return { passed: true };` }));
    const first = root.run(['eval', '--experiment', 'noop', ...quickSandbox]);
    await scoring.reachedBy(first);
    const second = await root.run(['eval', '--resume']);
    scoring.open();
    expect([second.exitCode, second.stderr]).toEqual([
      2,
      expect.stringContaining(`process ${first.pid} is running it`),
    ]);
    expect((await first).exitCode).toBe(0);
  });
});
