import { expect, it } from 'vitest';
import { columnsOf, findBaseline } from '#core';

it.each([
  [['a', 'b'], ['a', 'b'], []],
  [['a/none'], ['a/none'], []],
  [['a/none', 'a/hook'], ['none', 'hook'], ['a']],
  [['a/m+none', 'b/m+hook'], ['a/none', 'b/hook'], ['m']],
  [['s/local/x', 's/openai/x'], ['local/x', 'openai/x'], ['s']],
  [['e', 'e/n'], ['e', 'e/n'], []],
])('the columns of %j are %j', (names, expected, common) => {
  const { headings, shared } = columnsOf(names);
  expect([[...headings.values()], shared]).toEqual([expected, common]);
});

const ARMS = ['gpt-5.5', 'gpt-5.6'].flatMap((id) => {
  const arm = { name: `sql/${id}`, label: `On ${id}`, axes: { mcp: 'sql', model: `openai/${id}`, plugin: 'none' } };
  return [arm, { ...arm, name: `${arm.name}-no-skills`, twinOf: arm.name }];
});

it.each([
  ['sql/gpt-5.6', 'sql/gpt-5.6'],
  ['gpt-5.6-no-skills', 'sql/gpt-5.6-no-skills'],
  ['On gpt-5.6', 'sql/gpt-5.6'],
  ['sql/gpt-5_6+none', 'sql/gpt-5.6'],
  ['openai/gpt-5.5', 'sql/gpt-5.5'],
])('--baseline %s means %s', (typed, name) => {
  expect(findBaseline(ARMS, typed)).toBe(name);
});

it('--baseline is refused when it fits several arms, or none', () => {
  expect(() => findBaseline(ARMS, 'sql')).toThrow('matches sql/gpt-5.5, sql/gpt-5.6; name one');
  expect(() => findBaseline(ARMS, 'sql/gpt-5.7')).toThrow(/--baseline.*did you mean/);
});
