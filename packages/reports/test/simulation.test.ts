import { describe, expect, it } from 'vitest';
import { passRate } from '../src/statistics/rates.ts';
import { differencesOf } from '../src/summary/deltas.ts';

const REPORTS = 1000;
/** 5%, and the sampling error of that many reports. */
const ABOUT_5_PERCENT = 0.06;

/** Park and Miller's generator: `createRandom` hashes each draw, which is too slow for millions. */
function generator(seed) {
  let state = seed * 7919 + 104_729;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const DIFFICULTIES = {
  'coin-toss': () => 0.5,
  varied: (random) => random(),
  'mostly easy or hard': (random) => Math.sin((random() * Math.PI) / 2) ** 2,
};

/** Every difference of one report, whose first arm is the baseline. */
function simulate(random, { evals, runs, arms = 2, chance }) {
  const skewed = () => -Math.log(random());
  const comparisons = Array.from({ length: arms - 1 }, () => []);
  for (let id = 0; id < evals; id++) {
    const chances = chance(random);
    for (let run = 0; run < runs; run++) {
      const [before, ...challengers] = Array.from({ length: arms }, (_, arm) => {
        const passed = random() < chances(arm);
        return {
          status: passed ? 'passed' : 'failed',
          score: passed ? 1 : random(),
          judge: null,
          inputTokens: 1e4 * skewed(),
          outputTokens: 100,
          costUsd: skewed(),
          toolCalls: Math.round(5 * skewed()),
          agentMs: 1e4 * skewed(),
        };
      });
      for (const [i, after] of challengers.entries()) comparisons[i].push({ eval: id, before, after });
    }
  }
  return differencesOf(comparisons).flat();
}

function shareOf(reports, seed, test) {
  const random = generator(seed);
  return Array.from({ length: reports }, () => test(random)).filter(Boolean).length / reports;
}

const alike = (difficulty) => (random) => {
  const chance = difficulty(random);
  return () => chance;
};
const anyVerdict = (differences) => differences.some(({ verdict }) => verdict !== 'unclear');
const designs = [1, 5, 37].flatMap((evals) => [1, 3, 10].map((runs) => ({ evals, runs })));

describe('with no true effect, at most about 5% of reports hold a verdict on any metric', () => {
  it.each(designs)(
    'for $evals evals at $runs runs',
    (design) => {
      for (const [seed, difficulty] of Object.values(DIFFICULTIES).entries()) {
        const share = shareOf(REPORTS, seed, (random) =>
          anyVerdict(simulate(random, { ...design, chance: alike(difficulty) })),
        );
        expect(share).toBeLessThanOrEqual(ABOUT_5_PERCENT);
      }
    },
    60_000,
  );

  it('for ten arms', () => {
    const design = { evals: 20, runs: 3, arms: 10, chance: alike(DIFFICULTIES.varied) };
    expect(shareOf(400, 1, (random) => anyVerdict(simulate(random, design)))).toBeLessThanOrEqual(ABOUT_5_PERCENT);
  }, 60_000);

  it('when the change helps on some evals as much as it hurts on others', () => {
    const chance = (random) => {
      const shift = (random() - 0.5) * 0.8;
      return (arm) => 0.5 + (arm === 1 ? shift : -shift);
    };
    const share = shareOf(
      REPORTS,
      1,
      (random) => simulate(random, { evals: 20, runs: 10, chance })[0].verdict !== 'unclear',
    );
    expect(share).toBeLessThanOrEqual(ABOUT_5_PERCENT);
  }, 60_000);
});

it('nearly always finds a 30-point gain over 37 evals at 3 runs', () => {
  const chance = (random) => {
    const base = random() * 0.7;
    return (arm) => base + 0.3 * arm;
  };
  expect(
    shareOf(REPORTS, 1, (random) => simulate(random, { evals: 37, runs: 3, chance })[0].verdict === 'helps'),
  ).toBeGreaterThan(0.98);
}, 60_000);

it.each(designs.filter(({ evals }) => evals > 1))(
  "covers a suite's true rate with $evals evals at $runs runs",
  ({ evals, runs }) => {
    const covered = shareOf(REPORTS, 1, (random) => {
      const tallies = Array.from({ length: evals }, () => {
        const chance = DIFFICULTIES['mostly easy or hard'](random);
        return { scored: runs, passed: Array.from({ length: runs }, random).filter((draw) => draw < chance).length };
      });
      const [low, high] = passRate(tallies).interval;
      return low <= 0.5 && 0.5 <= high;
    });
    expect(covered).toBeGreaterThan(0.92);
  },
);
