import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { containersOf, startedBy, stillRunning } from '../../bench/soak/processes.ts';
import { has } from '../support/needs.ts';
import { smallRoot } from '../support/small-root.ts';
import { CALL, callingEval, checkpoint, eventually, filesUnder, mcpServer, serve } from './support.ts';

const STAGES = ['lease', 'seed', 'connect', 'agent', 'score', 'release'];

/** Each stage of a trial reports to the test's server, which can hold it there. Odd seeds fail. */
const staged = (url) => ({
  ...callingEval('staged', {
    frontmatter: 'provider: staged',
    scorer: `await ctx.at('score');
      return { passed: (await ctx.sandbox.readFile('out.txt')) === 'hi\\n' && ctx.seed % 2 === 0 };`,
  }),
  'providers/staged.ts': `export default { name: 'staged', async lease({ seed, origin }) {
    const at = async (stage) => void (await (await fetch('${url}/' + seed + '/' + stage)).text());
    await at('lease');
    return {
      seed: () => at('seed'), release: () => at('release'), context: { at },
      routes: async () => new Response(await at('agent')),
      variables: { API: origin }, hostVariables: { CONNECT: '${url}/' + seed + '/connect' },
    };
  } };`,
  'mcp.json': JSON.stringify({ mcpServers: { own: mcpServer({ CONNECT_URL: `\${CONNECT}` }) } }),
});

const finishedRecords = (root) =>
  Object.entries(filesUnder(`${root.path}/.eval-runs`))
    .filter(([path]) => /\/\d+\.json$/.test(path))
    .map(([, text]) => JSON.parse(text))
    .filter(({ status }) => status !== 'error');

describe.runIf(has('bubblewrap')).concurrent('a signal', () => {
  it.for([
    ['kill -9', 'bubblewrap', STAGES.map((stage) => [stage, 'SIGKILL'])],
    ['Ctrl-C or SIGTERM', 'bubblewrap', STAGES.map((stage, i) => [stage, i % 2 ? 'SIGINT' : 'SIGTERM'])],
    [
      'any',
      'docker',
      Object.entries({ connect: 'SIGKILL', agent: 'SIGINT', score: 'SIGTERM' }).concat([['agent', 'SIGKILL']]),
    ],
  ])('%s, in %s, leaves whole records and nothing running', async ([, sandbox, stops], { skip }) => {
    skip(!has(sandbox));
    let held = {};
    using server = await serve(({ path }) => (path === held.path ? held.pass() : ''));
    using root = smallRoot(staged(server.url));
    const runs = 2 * stops.length + 1;
    const agent = ['--agent-command', 'node call.mjs get $API && echo hi > out.txt', '--mcp-config', 'mcp.json'];
    let args = [...agent, '--sandbox', sandbox, '--runs', `${runs}`, '--seed', '0', '--concurrency', '1'];
    const kept = [];

    for (const [i, [stage, signal]] of stops.entries()) {
      const seed = 2 * i + 1;
      held = { path: `/${seed}/${stage}`, ...checkpoint() };
      const running = root.run(['eval', ...args], { detached: true });
      await held.reachedBy(running);
      const processes = startedBy(running.pid);
      if (stage === 'agent') expect(processes.map(({ command }) => command)).toContain('sleep 600 ');
      if (sandbox === 'docker') expect(containersOf(running.pid)).toHaveLength(1);
      // A terminal sends its Ctrl-C to the whole group.
      process.kill(signal === 'SIGINT' ? -running.pid : running.pid, signal);
      if (stage !== 'agent' && stage !== 'score') held.open();
      expect((await running).exitCode, `${signal} at ${stage}`).toBe(signal === 'SIGKILL' ? undefined : 130);
      held = {};

      await eventually(() => expect(stillRunning(processes)).toEqual([]));
      if (sandbox === 'docker') await eventually(() => expect(containersOf(running.pid)).toEqual([]));
      const records = finishedRecords(root);
      expect(records, `${signal} at ${stage}`).toHaveLength(stage === 'release' ? seed + 1 : seed);
      kept.push(...records);
      args = ['--resume'];
    }

    const { exitCode, json } = await root.json(['eval', '--resume']);
    expect(json.trials.map(({ seed, status }) => [seed, status])).toEqual(
      Array.from({ length: runs }, (_, seed) => [seed, seed % 2 ? 'failed' : 'passed']),
    );
    expect(finishedRecords(root)).toEqual(expect.arrayContaining(kept));
    expect([exitCode, root.batches().length]).toEqual([0, 1]);
  });

  it('kill -9 leaves a hosted project for the next run to reset', async () => {
    let rows = ['theirs'];
    const written = checkpoint();
    using hosted = await serve(async ({ path, body }) => {
      if (path === '/reset') rows = JSON.parse(body);
      if (path === '/add' && rows.push(body)) await written.pass();
      return JSON.stringify(rows);
    });
    using root = smallRoot({
      ...callingEval('hosted', { frontmatter: 'provider: hosted' }),
      'providers/hosted.ts': `import { leasedPool } from 'drillbench';
        const pool = leasedPool({
          members: ['${hosted.url}'], identify: (url) => url, recordPath: () => 'owed.json',
          record: async (url) => (await fetch(url)).json(),
          reset: async (url, rows) => void (await fetch(url + '/reset', { method: 'POST', body: JSON.stringify(rows) })),
        });
        export default { name: 'hosted', async lease({ origin, signal }) {
          const { member, release } = await pool.lease(signal);
          const routes = async (request) => fetch(member + '/add', { method: 'POST', body: await request.text() });
          return { routes, release, variables: { API: origin }, context: {} };
        } };`,
    });
    const running = root.run(['eval', '--sandbox', 'bubblewrap', '--agent-command', 'node call.mjs post $API ours']);
    await written.reachedBy(running);
    running.kill('SIGKILL');
    await running;
    written.open();
    expect(rows).toEqual(['theirs', 'ours']);

    expect((await root.json(['eval', '--resume'])).json.trials[0].answer).toMatch(/ \["theirs","ours"\]$/);
    expect(rows).toEqual(['theirs']);
  });

  it('to the engine is mended, or is an error if it keeps coming, and kill -9 of the command ends the engine', async () => {
    const points = [checkpoint(), checkpoint(), checkpoint()];
    const waiting = [...points];
    await using model = await startModelServer({
      script: async () => (await waiting.shift().pass()) ?? { text: 'Go.' },
    });
    using root = smallRoot({});
    const query = 'node call.mjs post $CLICKHOUSE_URL "SELECT 6 * 7"';
    const agent = `cat > call.mjs <<'END'\n${CALL}END
      for turn in 1 2; do node call.mjs ask anthropic "$(${query})"; done; while ${query}; do :; done`;
    const args = ['error-root-cause', '--volume-factor', '0.01', '--sandbox', 'bubblewrap', '--no-judge'];
    const running = root.run(['eval', ...args, '--agent-command', agent], { env: model.env });
    const engines = () => startedBy(running.pid).filter(({ pid }) => isEngine(pid));

    const killEngines = () => engines().map(({ pid }) => process.kill(pid, 'SIGKILL'));
    const record = () => root.stored('error-root-cause/command/0.json');

    await points[0].reachedBy(running);
    expect(killEngines()).toHaveLength(1);
    points[0].open();
    await points[1].reachedBy(running);
    expect(model.requests[1].prompt).toMatch(/^200 .* 42\s*$/);
    points[1].open();
    await eventually(() => {
      try {
        record();
      } catch (error) {
        killEngines();
        throw error;
      }
    });
    expect(record()).toMatchObject({ status: 'error', reason: expect.stringContaining('engine') });

    await points[2].reachedBy(running);
    const processes = startedBy(running.pid);
    expect(engines()).toHaveLength(1);
    running.kill('SIGKILL');
    await eventually(() => expect(stillRunning(processes)).toEqual([]));
    for (const { open } of points) open();
  });
});

function isEngine(pid) {
  try {
    return readFileSync(`/proc/${pid}/maps`, 'utf8').includes('chdb');
  } catch {
    return false;
  }
}
