import { describe, expect, it } from 'vitest';
import { has } from '../support/needs.ts';
import { smallRoot } from '../support/small-root.ts';
import { byEval, callingEval, callingEvals, capped, expectRefused, PUSH } from './support.ts';

const OWN_PROVIDER = `import { defineTool, z } from 'drillbench';
  const echo = defineTool({ name: 'echo', description: 'Echoes.', input: z.object({ text: z.string() }), run: ({ text }) => text });
  export default { name: 'own', lease: async ({ origin }) => ({ context: {}, variables: { API: origin },
    routes: async () => new Response(''), toolServers: { own: { offered: 'always', tools: [echo] } } }) };`;

const SMALL_WORLD = `{ minutes: 10, traffic: [{ entry: 'web/home', count: 1 }],
  services: { web: { pods: [{ resource: {} }], operations: { home: { ms: 1, calls: [] }, leaf: { ms: 1 } } } } }`;
const seedWith = (change) => `export default () => {
  const s = ${SMALL_WORLD}; const many = (length, make) => Array.from({ length }, (_, i) => make(i)); ${change}; return { scenario: s }; };`;

/** What the agent was told at each limit, and its record. The scorer shows that the trial outlived them. */
async function push(name, provider, files) {
  using root = smallRoot({
    ...callingEval('push', { frontmatter: `provider: ${provider}`, scorer: 'return { passed: true };' }),
    'evals/push/local/push.mjs': PUSH,
    ...files,
  });
  const { json, stderr } = await root.eval(['--agent-command', `node push.mjs ${name}`], capped(384));
  expect(json.trials, stderr).toHaveLength(1);
  const record = root.stored('push/command/0.json');
  expect(json.trials, record.stderr).toMatchObject([{ status: 'passed', stopReason: 'completed' }]);
  return { told: JSON.parse(record.answer), record };
}

const matching = (patterns) =>
  Object.fromEntries(Object.entries(patterns).map(([name, pattern]) => [name, expect.stringMatching(pattern)]));

describe.runIf(has('bubblewrap')).concurrent('with little memory and time, an agent is held to the limits of', () => {
  it('the gateway', async () => {
    const { told, record } = await push('gateway', 'own', { 'providers/own.ts': OWN_PROVIDER });
    expect(told).toEqual({
      header: 431,
      bodies: 413,
      calls: expect.stringContaining('has made its 20000 calls'),
      connections: 'the last are closed',
    });
    expect([0, -1].map((at) => record.toolCalls.at(at).output.includes('[cut from'))).toEqual([false, true]);
  });

  it('a telemetry project', async () => {
    const { told } = await push('telemetry', 'telemetry', { 'evals/push/remote/seed.ts': seedWith('') });
    expect(told).toEqual(
      matching({
        query: /^400 .*at most 100000 bytes/,
        request: /^4.*over 1048576 bytes/,
        result: /^400 .*max bytes: 64/,
        filter: /4000.*where/,
        nesting: /nest 6 deep/,
        tiles: /500.*tiles/,
        sections: /50 .*containers/,
        dashboards: /^200 .*at most 100 dashboards/,
        findings: /^200 .*holds 200 findings/,
      }),
    );
  });

  it('a webhook project', async () => {
    const { told } = await push('webhooks', 'webhooks');
    expect(told).toEqual(matching({ body: /^413 /, rules: /^422 .*25/, retries: /^422 .*50/, code: /^422 .*code/ }));
  });

  it('its record', async () => {
    const scripts = { lines: 'yes', answer: 'seq -s " " 300000', stderr: 'seq 100000 >&2' };
    using root = smallRoot(
      callingEvals(Object.fromEntries(Object.entries(scripts).map(([id, says]) => [id, { says }]))),
    );
    const result = await root.eval(['--agent-command', 'eval "$(cat)"'], capped(256));
    expect(byEval(result, ({ stopReason }) => stopReason)).toMatchObject({
      lines: 'output_limit',
      answer: 'completed',
    });
    const { answer, transcript } = root.stored('answer/command/0.json');
    expect(Math.round(answer.length / 1000)).toBe(1000);
    expect(Math.round(JSON.stringify(transcript).length / 10_000)).toBeLessThanOrEqual(20);
    const { stderr } = root.stored('stderr/command/0.json');
    expect([stderr.length <= 65_536, stderr.trim().endsWith('100000')]).toEqual([true, true]);
  });
});

it('refuses each scenario that is past a limit, with little memory and time', async () => {
  const home = 's.services.web.operations.home';
  const changes = {
    minutes: 's.minutes = 10_081',
    pods: 's.services.web.pods = many(65_536, () => ({ resource: {} }))',
    calls: `${home}.calls = many(101, () => 'web/leaf')`,
    depth: `${home}.calls = ['web/home']`,
    times: `${home}.calls = [{ call: 'web/leaf', times: 1001 }]`,
    attempts: `${home}.calls = [{ call: 'web/leaf', attempts: 1001 }]`,
    spans: `${home}.calls = many(11, () => ({ call: 'web/leaf', times: 1000 }))`,
    values: 's.traits = { a: { values: many(65_537, String) } }',
    bits: "s.traits = Object.fromEntries(many(9, (i) => ['t' + i, { values: many(256, String) }]))",
    stories: "s.faults = many(65, (i) => ({ on: 'web', story: 's' + i }))",
    bursts: 's.traffic[0].repeat = { every: 1e-4, lasting: 1e-5 }',
    metric: `s.minutes = 10_080; s.services.web.pods = many(200, (i) => ({ resource: { pod: 'p' + i } }));
      s.metrics = [{ name: 'm', type: 'gauge', service: 'web', read: () => 1 }]`,
  };
  using root = smallRoot({});
  for (const [id, change] of Object.entries({ ...changes, sound: '' }))
    root.write({
      ...callingEval(id, { frontmatter: 'provider: telemetry' }),
      [`evals/${id}/remote/seed.ts`]: seedWith(change),
    });
  const said = await expectRefused(
    root,
    [],
    Object.keys(changes).map((id) => `evals/${id}/remote/seed.ts`),
  );
  expect(said).not.toContain('evals/sound');
});
