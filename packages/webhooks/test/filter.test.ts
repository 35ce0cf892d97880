import { createRequire } from 'node:module';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchesFilter } from '../src/embedded/gateway/filter.ts';

const vendorMatches = createRequire(import.meta.url)('simple-json-match').default;
const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 5000) };

// Few keys and values, so that patterns often come close to matching.
const key = fc.constantFrom('a', 'b');
const scalar = fc.constantFrom(0, 1, 2, '1', '10', 'ab', 'abc', 'b', '', true, false, null);
const few = (item) => fc.array(item, { maxLength: 2 });
const objectOf = (keys, item) => fc.dictionary(keys, item, { maxKeys: 2, noNullPrototype: true });
const depth = { maxDepth: 3 };

const { value, pattern } = fc.letrec((tie) => ({
  value: fc.oneof(depth, scalar, few(tie('value')), objectOf(key, tie('value'))),
  reference: fc.record(
    { $ref: fc.constantFrom('a', 'b', 'a.b', 'a[0]', 'b[$index]', 'a[$index].b') },
    { noNullPrototype: true },
  ),
  operators: objectOf(
    fc.constantFrom(
      '$eq',
      '$neq',
      '$gt',
      '$gte',
      '$lt',
      '$lte',
      '$in',
      '$nin',
      '$startsWith',
      '$endsWith',
      '$exist',
      '$regex',
    ),
    fc.oneof(scalar, few(scalar), tie('reference')),
  ),
  pattern: fc.oneof(
    depth,
    scalar,
    tie('operators'),
    tie('reference'),
    few(tie('pattern')),
    objectOf(fc.constantFrom('a', 'b', '$not'), tie('pattern')),
    objectOf(fc.constantFrom('$or', '$and'), few(tie('pattern'))),
  ),
}));

const FOUND_BY_FUZZING = [
  [null, { $ref: 'a' }],
  [{ a: 0 }, { a: { $neq: { $ref: 'b[$index]' } } }],
];

it("agrees with the vendor's library on generated bodies and filters", async () => {
  let matched = 0;
  await fc.assert(
    fc.property(fc.oneof(objectOf(key, value), value), fc.oneof(objectOf(key, pattern), pattern), (body, filter) => {
      const expected = vendorMatches(body, filter);
      matched += expected;
      expect(matchesFilter(body, filter)).toBe(expected);
    }),
    { ...RUNS, examples: FOUND_BY_FUZZING },
  );
  expect(matched / RUNS.numRuns).toBeGreaterThan(0.1);
});

it('answers true or false for any JSON at all', async () => {
  const odd = fc.constantFrom('__proto__', 'constructor', 'length', '$ref', '$not', '$or', '$and', '$in', '$eq', '0');
  const json = fc.letrec((tie) => ({
    any: fc.oneof(depth, fc.jsonValue({ maxDepth: 0 }), odd, few(tie('any')), objectOf(odd, tie('any'))),
  })).any;
  await fc.assert(
    fc.property(json, json, (body, filter) => typeof matchesFilter(body, filter) === 'boolean'),
    RUNS,
  );
});

it.each([
  ['a field that only the prototype has', {}, { constructor: { $exist: true } }],
  ['a reference that leads back to itself', { a: { $ref: 'a' } }, { a: { $ref: 'a' } }],
  ['a reference written as an expression', { a: [1], b: 1 }, { b: { $ref: 'a[?(@ > 0)]' } }],
  ['a filter that would take minutes', { a: Array(50_000).fill(0).concat(1) }, { a: Array(50_000).fill(1) }],
])('does not match %s', (_, body, filter) => {
  expect(matchesFilter(body, filter)).toBe(false);
});
