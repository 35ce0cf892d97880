import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ConfigError } from '#core';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { checkScenario, compile } from '../src/generate/compile.ts';
import { slotsOf } from '../src/generate/draws.ts';
import { loadSeed } from '../src/scenario/load-seed.ts';
import { everyFeature } from './support/every-feature.ts';
import { VARIANT } from './support/generated.ts';

const home = (s) => s.services.web.operations.home;

it.each([
  [
    (s) => home(s).calls.push('auth/chek'),
    /services.web.operations.home.calls\[4\]: there is no operation "auth\/chek".*auth\/check/,
  ],
  [(s) => home(s).calls.push('web/home'), /calls go over 16 deep here; remove the cycle/],
  [
    (s) => home(s).calls.push({ call: 'auth/check', parallel: true, attempts: 2 }),
    /parallel calls cannot repeat or retry/,
  ],
  [
    (s) => home(s).calls.push({ call: 'list/items', times: 1000 }, { call: 'list/items', times: 1000 }),
    /can make over 10000 spans/,
  ],
  [(s) => home(s).logs.push({ body: '{teir}' }), /logs\[1\].body: \{teir\} is no trait.*tier/],
  [(s) => home(s).logs.push({ body: '{int:9-1}' }), /\{int:9-1\} is not a draw; write it like/],
  [(s) => s.faults.push({ on: 'atuh' }), /faults\[6\].on: there is no service "atuh"/],
  [(s) => s.faults.push({ on: 'auth', where: { tier: 'gold' } }), /faults\[6\].where: tier is never "gold"/],
  [(s) => s.faults.push({ on: 'auth', where: { 'k8s.node.name': 'x' } }), /no pod has k8s.node.name "x"/],
  [(s) => s.faults.push({ on: 'auth', from: -2, to: -5 }), /faults\[6\]: the window holds no time/],
  [(s) => s.faults.push({ on: 'auth', from: 10 }), /faults\[6\].from is 10/],
  [(s) => s.faults.push({ on: 'auth', shear: 1 }), /unknown key "shear"/],
  [(s) => s.faults.push({ on: 'auth', plant: { count: 1, entry: 'web/job' } }), /no request reaches auth/],
  [(s) => s.traffic.push({ entry: 'web/home' }), /traffic\[2\].*give perMinute or count/],
  [
    (s) => s.services.auth.pods.splice(0, 2, { resource: {}, to: -5 }),
    /services.auth.pods: none is running at minute -5/,
  ],
  [
    (s) => s.metrics.push({ name: 'm', type: 'sum', of: 'web', attributes: { o: '{order}' } }),
    /differs from span to span/,
  ],
  [
    (s) => s.metrics.push({ name: 'm', type: 'gauge', service: 'web', read: () => Number.NaN }),
    /metrics\[8\].read: gave no number/,
  ],
  [(s) => s.metrics.push({ name: 'm', type: 'counter', of: 'web' }), /metrics\[8\].type is "counter"; use gauge/],
])('names the file, the field and the remedy: %s', (spoil, message) => {
  const scenario = everyFeature();
  spoil(scenario);
  const check = () => checkScenario(scenario, 'seed.ts');
  expect(check).toThrow(ConfigError);
  expect(check).toThrow(/^seed\.ts: /);
  expect(check).toThrow(message);
});

it.each([
  [{}, /needs remote\/seed.ts/],
  [{ 'remote/seed.ts': 'export const x = 1;' }, /seed.ts: has no default export/],
  [{ 'remote/seed.ts': 'export default () => { throw new Error("oops"); };' }, /seed.ts: threw on seed 3: oops/],
  [{ 'remote/seed.ts': 'export default () => {};' }, /seed.ts: scenario: the value is missing/],
])('refuses a seed file that is missing or broken: %o', async (files, message) => {
  using dir = tempDir(files);
  await expect(loadSeed({ id: 'x', dir: dir.path, source: 'PROMPT.md' }, 3)).rejects.toThrow(message);
});

it('schedules exactly a fixed count, inside its window', async () => {
  const arrivals = fc.record({
    count: fc.integer({ min: 1, max: 50_000 }),
    from: fc.integer({ min: -20, max: -1 }),
    seed: fc.nat(),
    ramp: fc.boolean(),
  });
  await fc.assert(
    fc.property(arrivals, ({ count, from, seed, ramp }) => {
      const logs = [{ service: 'app', count, from, rampMinutes: ramp ? 5 : undefined, lines: [{ body: 'x' }] }];
      const { setup } = compile(
        { minutes: 20, services: { app: { pods: [{ resource: {} }] } }, logs },
        { ...VARIANT, seed },
      );
      const cells = setup
        .find((sql) => sql.startsWith('INSERT INTO scratch_cells'))
        .split('\n')
        .slice(1)
        .map((line) => JSON.parse(line));
      expect(cells.reduce((sum, cell) => sum + cell[5], 0)).toBe(count);
      expect(cells.every(([, , , opens, lasts]) => opens >= from * 60e6 && opens + lasts <= 0)).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('gives every weighted choice about its share, and a rare one some', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.double({ min: 1e-6, max: 1e6, noNaN: true }), { minLength: 1, maxLength: 12 }),
      (weights) => {
        const slots = slotsOf(weights.map((weight, i) => [i, weight]));
        const total = weights.reduce((a, b) => a + b);
        for (const [i, weight] of weights.entries()) {
          const share = slots.filter((slot) => slot === i).length / slots.length;
          expect(share).toBeGreaterThan(0);
          expect(Math.abs(share - weight / total)).toBeLessThan(0.015);
        }
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});
