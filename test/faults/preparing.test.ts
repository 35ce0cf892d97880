import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { containersOf, startedBy, stillRunning } from '../../bench/soak/processes.ts';
import { baseImageAfter, docker } from '../../packages/sandbox/test/support.ts';
import { has } from '../support/needs.ts';
import { greetingEval, smallRoot, statuses } from '../support/small-root.ts';
import { checkpoint, eventually, ownCache, serve } from './support.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGKILL'];

/** Starts the command, and signals it once `isBusy` finds the work among its processes. Nothing may outlive it. */
async function stop(root, args, { env, signal, reached, isBusy }) {
  const running = root.run(args, { env, detached: true });
  await reached?.reachedBy(running);
  let processes = [];
  await eventually(() => {
    processes = startedBy(running.pid);
    expect(isBusy(processes.map(({ command }) => command).join('\n'), running.pid)).toBe(true);
  });
  // A terminal sends its Ctrl-C to the whole group.
  process.kill(signal === 'SIGINT' ? -running.pid : running.pid, signal);
  const { exitCode, stderr } = await running;
  expect(exitCode, stderr).toBe(signal === 'SIGKILL' ? undefined : 130);
  await eventually(() => expect(stillRunning(processes)).toEqual([]));
  return running.pid;
}

const experiment = (fields) => ({
  'experiments/own.ts': `import { commandAgent } from 'drillbench'; export default { agent: commandAgent('true'), ${fields} };`,
});

/** Each waits for a server that never answers: the files, flags and variables that lead there, and who waits. */
const WAITS = {
  'a tool download': (url, root) => ({
    files: {
      ...greetingEval('greet', 'provider: tooled'),
      ...experiment(''),
      'providers/tooled.ts': `export default { name: 'tooled', lease: async () => ({ context: {} }),
        sandboxTools: [{ name: 'slow', packages: () => ['slow@1.0.0'] }] };`,
    },
    env: { npm_config_registry: url, npm_config_noproxy: '127.0.0.1', DRILLBENCH_CACHE_DIR: `${root.path}/cache` },
    waiter: 'npm',
  }),
  'a git fetch': (url, root) => ({
    files: experiment(`workdir: { repo: '${url}/slow.git' }`),
    env: { DRILLBENCH_CACHE_DIR: `${root.path}/cache` },
    waiter: 'git-remote-http',
  }),
  'a credentials helper': (url) => ({
    files: {
      ...experiment(''),
      'gateway.toml': `[providers.anthropic]\nbase_url = "${url}"\ncredentials_helper = "node wait.mjs | cat"`,
      'wait.mjs': `await fetch('${url}');`,
    },
    flags: ['--gateway-config', 'gateway.toml'],
    waiter: 'node wait.mjs',
  }),
};

describe.runIf(process.platform === 'linux').concurrent.each(SIGNALS)('%s leaves nothing running', (signal) => {
  it.each(Object.keys(WAITS))('during %s', async (stage) => {
    const reached = checkpoint();
    using server = await serve(reached.pass);
    using root = smallRoot();
    const { files, flags = [], env, waiter } = WAITS[stage](server.url, root);
    root.write(files);
    const args = ['eval', '--experiment', 'own', '--sandbox', 'none', ...flags];
    await stop(root, args, { env, signal, reached, isBusy: (commands) => commands.includes(waiter) });
    expect(root.batches).toThrow('ENOENT');
  });
});

it.runIf(process.platform === 'linux')(
  'no signal during a snapshot build leaves an engine or half a snapshot',
  async () => {
    using root = smallRoot({});
    const env = ownCache(root);
    const snapshots = () => readdirSync(`${root.path}/cache/snapshots`).filter((name) => name !== 'locks');
    const isWriting = () =>
      snapshots().some((name) => readdirSync(`${root.path}/cache/snapshots/${name}`).includes('tables'));
    let args = [
      'eval',
      'error-root-cause',
      '--volume-factor',
      '0.01',
      '--sandbox',
      'none',
      '--experiment',
      'reference',
    ];
    for (const signal of SIGNALS) {
      await stop(root, args, { env, signal, isBusy: (commands) => commands.includes('engine.mjs') && isWriting() });
      expect(snapshots()).toHaveLength(signal === 'SIGKILL' ? 1 : 0);
      args = ['eval', '--resume'];
    }
    const [halfBuilt] = snapshots();
    expect(statuses(await root.json(args, { env }))).toEqual(['reference passed']);
    await root.run(['clean', '--no-caches'], { env });
    expect(snapshots()).toEqual([expect.not.stringContaining(halfBuilt)]);
  },
);

it.runIf(has('docker'))('no signal during an image build leaves a container running', async () => {
  // The first step of a build runs sed.
  using slow = baseImageAfter("printf '#!/bin/sh\\nsleep 600' > /usr/local/bin/sed; chmod +x /usr/local/bin/sed");
  using root = smallRoot();
  const env = { ...ownCache(root), DRILLBENCH_BASE_IMAGE: slow.id };
  const args = ['eval', '--experiment', 'noop', '--sandbox', 'docker'];
  const runningOf = (pid) => docker('ps', '--quiet', '--filter', `label=drillbench.pid=${pid}`);
  for (const signal of SIGNALS) {
    const pid = await stop(root, args, { env, signal, isBusy: (_, pid) => runningOf(pid).length > 0 });
    await eventually(() => expect(runningOf(pid)).toEqual([]));
    if (signal === 'SIGKILL') await root.run(['clean', '--no-caches'], { env });
    expect(containersOf(pid)).toEqual([]);
  }
});
