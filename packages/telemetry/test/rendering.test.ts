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
