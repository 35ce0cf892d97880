import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mean, standardError } from '../src/statistics/moments.ts';
import { pairedDifference, unitsNeeded } from '../src/statistics/paired.ts';
import { passAtK, passHatK, passRate, wilson } from '../src/statistics/rates.ts';

const RATE = { swing: 1, smallest: 0.05, limit: 1, binary: true };
const near = (values, digits = 7) => values.map((value) => expect.closeTo(value, digits));

// The expected figures are SciPy's, and those of tau-bench's published airline row.
describe('known figures', () => {
  const airline = [14, 12, 10, 4, 10].flatMap((tasks, passed) => Array(tasks).fill({ passed, scored: 4 }));

  it('gives pass@k and pass^k without bias', () => {
    expect(passAtK({ passed: 3, scored: 10 }, 5)).toBeCloseTo(0.9166666667, 9);
    expect(passHatK({ passed: 7, scored: 10 }, 3)).toBeCloseTo(0.2916666667, 9);
    const overTasks = (estimate) => [1, 2, 3, 4].map((k) => mean(airline.map((task) => estimate(task, k))));
    expect(overTasks(passHatK)).toEqual(near([0.42, 0.273333, 0.22, 0.2], 5));
    expect(overTasks(passAtK)).toEqual(near([0.42, 0.566667, 0.66, 0.72], 5));
  });

  it('does not take repeats of a task to be independent', () => {
    expect(standardError(airline.map(({ passed }) => passed / 4))).toBeCloseTo(0.0522161911, 9);
    expect(standardError(Array.from({ length: 200 }, (_, i) => Number(i < 84)))).toBeCloseTo(0.0349874349, 9);
    const [low, high] = passRate(airline).interval;
    expect((high - low) / 2 / 1.96).toBeCloseTo(0.0522, 2);
  });

  it.each([
    [81, 263, 0.2552885199, 0.366209577],
    [15, 148, 0.0623863995, 0.1604872417],
    [0, 20, 0, 0.1611251581],
    [3, 3, 0.4385029682, 1],
  ])('gives the Wilson interval of %i in %i', (passed, scored, low, high) => {
    expect(wilson(passed / scored, scored)).toEqual(near([low, high], 9));
    expect(passRate([{ passed, scored }]).interval).toEqual(near([low, high], 9));
    const singles = Array.from({ length: scored }, (_, i) => ({ passed: Number(i < passed), scored: 1 }));
    expect(passRate(singles).interval).toEqual(near([low, high], 9));
  });

  const before = [1, 2, 2, 3, 0, 0, 1, 3];
  const byEval = [3, 3, 2, 3, 1, 2, 0, 3].map((after, i) => [0, 1, 2].map((run) => (run < after) - (run < before[i])));

  it('gives the paired t interval', () => {
    const { delta, interval, p } = pairedDifference(byEval, RATE, 0.05);
    expect([delta, standardError(byEval.map(mean)), p, ...interval]).toEqual(
      near([0.2083333333, 0.125, 0.1395195831, -0.0872446981, 0.5039113648]),
    );
  });

  it('gives the clustered standard error, with its small-sample factor', () => {
    const groups = [0, 2, 4, 6].map((i) => [...byEval[i], ...byEval[i + 1]]);
    const { delta, interval } = pairedDifference(groups, RATE, 0.05);
    const error = (interval[1] - delta) / 3.182446305;
    expect([error, error * Math.sqrt(3 / 4)]).toEqual(near([0.1717960677, 0.1487797589]));
  });

  it('gives the evals that a power calculation needs', () => {
    expect(unitsNeeded(1 / 9, 0.03, 0.05)).toBe(969);
  });

  it('does not plan as if pairs that all agree would go on agreeing', () => {
    const { settle } = pairedDifference(Array(14).fill([0]), RATE, 0.05);
    // If one pair in twenty differs, their variance is at least 0.0475, for which the formula gives 150.
    expect(14 + settle.moreEvals).toBeGreaterThanOrEqual(150);
    expect(14 + settle.moreEvals).toBeLessThan(180);
  });

  it("advises those, and what Student's t adds", () => {
    const spread = Math.sqrt(((1 / 9) * 99) / 100);
    const evals = Array.from({ length: 100 }, (_, i) => [i % 2 ? spread : -spread]);
    const { settle } = pairedDifference(evals, { swing: 0.01, smallest: 0.03 }, 0.05);
    expect(100 + settle.moreEvals).toBe(969 + 2);
  });
});

describe('any results', () => {
  const options = { seed: 1, numRuns: 300 };

  it('give a paired interval with width, which holds the difference and mirrors when the arms swap', async () => {
    const differences = fc.array(fc.array(fc.constantFrom(-1, 0, 1), { minLength: 1, maxLength: 4 }), { minLength: 1 });
    await fc.assert(
      fc.property(differences, (evals) => {
        const { delta, interval, settle } = pairedDifference(evals, RATE, 0.05);
        const swapped = pairedDifference(
          evals.map((pairs) => pairs.map((one) => -one)),
          RATE,
          0.05,
        );
        expect(interval[1] - interval[0]).toBeGreaterThan(0.1);
        expect(interval[0] <= delta && delta <= interval[1]).toBe(true);
        expect(settle === null).toBe(interval[0] > 0 || interval[1] < 0);
        expect(swapped.interval).toEqual(near([-interval[1], -interval[0]]));
      }),
      options,
    );
  });

  it('give a rate inside an interval with width', async () => {
    const tally = fc
      .tuple(fc.nat(5), fc.nat(5))
      .filter(([a, b]) => a + b > 0)
      .map(([passed, failed]) => ({ passed, scored: passed + failed }));
    await fc.assert(
      fc.property(fc.array(tally, { minLength: 1 }), (evals) => {
        const { rate, interval } = passRate(evals);
        expect(0 <= interval[0] && interval[0] <= rate && rate <= interval[1] && interval[1] <= 1).toBe(true);
        expect(interval[1] - interval[0]).toBeGreaterThan(0.1);
      }),
      options,
    );
  });
});
