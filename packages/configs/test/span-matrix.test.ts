import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { selectPlugins, selectServers, spanMatrix } from '#configs';

const model = (id, provider = 'anthropic') => ({ provider, id });
const agentOn = (on) => ({ model: on, withModel: agentOn });
const base = (name, more = {}) => ({ name, source: `${name}.ts`, baseDir: '/', agent: agentOn(model('m')), ...more });
const hook = { name: 'hook', dir: '/hook' };
const names = (bases, matrix) => spanMatrix(bases, matrix).map(({ name }) => name);

it.each([
  [{}, ['x']],
  [{ mcps: ['a', 'b', 'a'] }, ['a', 'b']],
  [{ mcps: ['a'], plugins: [hook], models: [model('n')] }, ['a']],
  [{ mcps: ['a'], plugins: [null, hook] }, ['a/none', 'a/hook']],
  [
    { mcps: ['a'], models: [model('m'), model('n')], plugins: [null, hook] },
    ['a/m+none', 'a/m+hook', 'a/n+none', 'a/n+hook'],
  ],
  [{ promptVariants: ['baseline', 'hypothesis'] }, ['x/baseline', 'x/hypothesis']],
  [{ models: [model('m')] }, ['x']],
  [{ models: [model('n')] }, ['x/n']],
  [{ models: [model('n'), model('n', 'local')] }, ['x/anthropic/n', 'x/local/n']],
])('names the arms of %j by what varies', (matrix, expected) => {
  expect(names([base('x')], matrix)).toEqual(expected);
});

it('changes only what the axes say', () => {
  const original = base('x', { systemPrompt: 'Be brief.', maxTurns: 9, skills: ['s'], plugins: [hook] });
  const matrix = { mcps: ['sql'], models: [model('n')], plugins: [null], prompts: { terse: 'No preamble.' } };
  const [plain, hypothesis, terse] = spanMatrix([original], {
    ...matrix,
    promptVariants: ['baseline', 'hypothesis', 'terse'],
  });
  expect(plain).toEqual({
    ...original,
    name: 'sql/baseline',
    agent: agentOn(model('n')),
    mcpServers: ['sql'],
    plugins: [],
    axes: { mcp: 'sql', model: 'anthropic/n', plugin: 'none', prompt: 'baseline' },
  });
  expect(hypothesis.systemPrompt).toMatch(/^Be brief\.\n\nWork from hypotheses/);
  expect(terse.systemPrompt).toBe('Be brief.\n\nNo preamble.');
});

it('gives every arm its own name, and pairs each twin with the original of the same cell', async () => {
  const axes = fc.record({
    mcps: fc.subarray(['a', 'b']),
    models: fc.subarray([model('m'), model('n'), model('n', 'local')]),
    plugins: fc.subarray([null, hook]),
    promptVariants: fc.subarray(['baseline', 'hypothesis']),
  });
  await fc.assert(
    fc.property(axes, fc.subarray([base('y')]), (matrix, others) => {
      const bases = [base('x'), base('x-no-skills', { twinOf: 'x' }), ...others];
      const drafts = spanMatrix(bases, matrix);
      const byName = new Map(drafts.map((draft) => [draft.name, draft]));
      expect(byName.size).toBe(Object.values(matrix).reduce((n, axis) => n * (axis.length || 1), bases.length));
      for (const twin of drafts.filter(({ twinOf }) => twinOf)) expect(byName.get(twin.twinOf).axes).toEqual(twin.axes);
    }),
    { seed: 5 },
  );
});

it('reads `all` as the enabled servers, and `none` as no plugin', () => {
  const registry = [
    { name: 'on', enabled: true },
    { name: 'off', enabled: false },
  ];
  expect(selectServers(['all', 'sql'], registry, ['sql'])).toEqual([registry[0], 'sql']);
  expect(selectServers(['off'], registry)).toEqual([registry[1]]);
  expect(selectPlugins(['none', 'hook'], [hook])).toEqual([null, hook]);
});

it('refuses what it cannot find or apply', () => {
  expect(() => selectServers(['all'], [])).toThrow('no server is enabled');
  expect(() => selectServers(['sqll'], [], ['sql'])).toThrow('did you mean sql?');
  expect(() => selectPlugins(['hok'], [hook])).toThrow('did you mean hook');
  expect(() => names([base('x')], { promptVariants: ['hypotesis'] })).toThrow('did you mean hypothesis?');
  expect(() => names([base('x', { agent: {} })], { models: [model('n')] })).toThrow('x.ts: --model cannot apply to x');
});
