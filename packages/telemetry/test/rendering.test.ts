import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { generated } from './support/generated.ts';

// Each piece is a pair: as it is written in a scenario, and as a row must show it.
const piece = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }).map((text) => [text.replaceAll('{', '{{'), text]),
  fc.constantFrom(
    ['', ''],
    ['ÿ', 'ÿ'],
    ['{service}', 'app'],
    ['{zone}', 'north'],
    ['{pick:only}', 'only'],
    ['{int:7-7}', '7'],
  ),
);
const text = fc
  .array(piece, { maxLength: 4 })
  .map((pieces) => [0, 1].map((side) => pieces.map((pair) => pair[side]).join('')));
const line = fc.record({ body: text, values: fc.array(text, { maxLength: 4 }) });

it('shows any mix of fixed, empty and filled-in text under its own key', async () => {
  const lines = await fc.sample(line, { seed: 1, numRuns: 200 });
  const side = (which) =>
    lines.map(({ body, values }, i) => ({
      severity: `level ${i}`,
      body: `>${body[which]}`,
      attributes: Object.fromEntries(values.map((value, key) => [`key${key}`, value[which]])),
    }));
  await using data = await generated({
    minutes: 5,
    services: { app: { pods: [{ resource: { zone: 'north' } }] } },
    logs: [{ service: 'app', count: 10_000, lines: side(0) }],
  });
  const shown = await data.rows(`SELECT DISTINCT SeverityText AS severity, Body AS body, LogAttributes AS attributes
    FROM otel_logs ORDER BY toUInt16(substring(SeverityText, 7))`);
  expect(shown).toEqual(side(1));
});

const LONG = 'x'.repeat(20_000);
const withLines = (...streams) =>
  generated({
    minutes: 4,
    services: { app: { pods: [{ resource: {} }] } },
    logs: streams.map(([count, each]) => ({ service: 'app', count, lines: [each] })),
  });
const PARTS = 'SELECT count() AS n FROM otel_logs GROUP BY _part ORDER BY n DESC';

it.each([
  ['a long text', { body: LONG }, 3000],
  ['a long pick', { body: `{pick:a|${LONG}}` }, 3000],
  [
    'many short attributes',
    { body: 'b', attributes: Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`k${i}`, '{int:0-9}'])) },
    5000,
  ],
])('renders %s fewer rows at a time, so that memory stays bounded', async (_, each, most) => {
  await using data = await withLines([12_000, each]);
  expect(data.tables.otel_logs).toBe(12_000);
  expect(await data.value(PARTS)).toBeLessThan(most);
});

it('cuts no more parts for a long text that is rare', async () => {
  await using data = await withLines([50_000, { body: 'short' }], [3, { body: LONG }]);
  expect(await data.rows(PARTS)).toEqual([{ n: 50_003 }]);
});
