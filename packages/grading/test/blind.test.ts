import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { blinder } from '../src/blind.ts';

const blind = blinder({
  terms: ['Acme', 'Acme Cloud', 'sql', 'C++', ' '],
  toolNames: ['mcp__a__stack_search', 'mcp__b__query', 'WebFetch'],
});

it.each([
  ['I called mcp__a__stack_search.', 'I called mcp__other-arm__query.', 'I called [tool].'],
  ['ACME cloud shows it', 'SQL shows it', '[tool] shows it'],
  ['`stack_search` and acme_list', '`query` and WebFetch', '`[tool]` and [tool]'],
  ['the C++ tool', 'the query tool', 'the [tool] tool'],
])('makes %j and %j read alike', (one, other, expected) => {
  expect([blind(one), blind(other)]).toEqual([expected, expected]);
});

it('leaves plain words and parts of words alone', () => {
  const text = 'A slow query in PostgreSQL hit sqlite and Acmeville.';
  expect(blind(text)).toBe(text);
  expect(blinder({})(text)).toBe(text);
});

it('takes any term as text, never as a pattern', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[!-~]{1,12}$/), (term) => {
      expect(blinder({ terms: [term] })(`« ${term} »`)).toBe('« [tool] »');
    }),
    { seed: 5 },
  );
});
