import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { UNKNOWN_USAGE } from '#core';
import { compare, summarise } from '#reports';
import { HASHES, judged, makeResults, USAGE } from './make-batch.ts';

const headlines = ({ deltas }) => deltas.filter(({ metric }) => metric === 'passRate');
const matches = (report) => headlines(report).map(({ experiment, baseline }) => `${experiment} v ${baseline}`);

describe('an experiment', () => {
  it('has its errors and skips beside its rate, and their cost in its total', () => {
    const outcomes = [
      { retries: [{ reason: 'outage', costUsd: 0.25 }] },
      { status: 'failed', stopReason: 'timeout' },
      { status: 'error' },
      { status: 'skipped', usage: UNKNOWN_USAGE },
    ];
    const report = summarise(makeResults({ evals: 1, arms: ['a'], runs: 4, trial: ({ run }) => outcomes[run] }));
    expect(report.experiments[0]).toMatchObject({
      trials: 4,
      scored: 2,
      passed: 1,
      errors: 1,
      skipped: 1,
      passRate: 0.5,
      meanScore: 0.5,
      costUsd: 1.75,
      costPerPassUsd: 1.75,
      retries: 1,
      tokens: 1200,
      callsByServer: { sql: 1 },
      stopReasons: { completed: 1, timeout: 1 },
    });
    expect(report.evals[0].experiments[0].checks).toEqual([
      { name: 'the culprit is named', passed: 1, tried: 2, rate: 0.5 },
    ]);
    expect(report.failingChecks).toMatchObject([
      { failed: 1, note: 'expected cart; found search', trials: [{ id: 'eval-0/a/1' }] },
    ]);
  });

  it('has no rate when nothing was scored, and no cost per pass when a cost is unknown', () => {
    const trial = ({ experiment, run }) =>
      experiment === 'a' ? { status: 'error' } : { usage: run ? UNKNOWN_USAGE : USAGE };
    const report = summarise(makeResults({ evals: 1, runs: 2, trial }));
    expect(report.experiments).toMatchObject([
      { passRate: null, interval: null },
      { costUsd: 0.5, unpriced: 1, costPerPassUsd: null },
    ]);
    expect(report.deltas).toEqual([]);
  });

  it('weighs each eval alike, however many of its runs were lost', () => {
    const trial = (key) => (key.eval === 'eval-0' ? true : { status: key.run === 0 ? 'failed' : 'error' });
    expect(summarise(makeResults({ arms: ['a'], runs: 3, trial })).experiments[0].passRate).toBe(0.5);
  });

  it('is broken down by stage, product, topic and what gates the eval', () => {
    const metadata = (id) =>
      id === 'eval-0' ? { stage: 'build', topic: ['errors', 'retries'], gatedBy: 'discovery' } : {};
    const { groups } = summarise(makeResults({ arms: ['a'], metadata, trial: (key) => key.eval === 'eval-0' }));
    expect(
      Object.fromEntries(groups.map(({ by, value, experiments }) => [`${by} ${value}`, experiments[0].passRate])),
    ).toEqual({
      'stage build': 1,
      'stage investigate': 0,
      'product shop': 0.5,
      'topic errors': 0.5,
      'topic retries': 1,
      'provider none': 0.5,
      'gatedBy discovery': 1,
    });
  });

  it('never averages or compares judged scores with unjudged ones', () => {
    const trial = (key) => (key.eval === 'eval-0' && key.experiment === 'a' ? judged(0.6) : true);
    const report = summarise(makeResults({ trial }));
    expect(report.experiments[0]).toMatchObject({
      meanScore: null,
      scores: [
        { judge: 'anthropic/test-judge', mean: 0.6 },
        { judge: null, mean: 1 },
      ],
      criteria: [{ name: 'is clear', mean: 0.6 }],
    });
    expect(report.deltas.filter(({ metric }) => metric === 'score')).toMatchObject([
      { judge: null, pairs: 1, delta: 0 },
    ]);
  });
});

describe('differences', () => {
  const arms = ['plain', 'x', 'x-no-skills', 'other'];

  it('set twins against each other, and other arms against the first or the named one', () => {
    expect(matches(summarise(makeResults({ arms })))).toEqual(['x v x-no-skills', 'other v plain']);
    expect(matches(summarise(makeResults({ arms }), { baseline: 'other' }))).toEqual([
      'x v x-no-skills',
      'plain v other',
      'x v other',
    ]);
    expect(() => summarise(makeResults({ arms }), { baseline: 'nobody' })).toThrow('nobody');
  });

  it('use only the seeds that both arms completed', () => {
    const statuses = { a: ['error', 'failed', 'passed'], b: ['passed', 'error', 'passed'] };
    const report = summarise(
      makeResults({ evals: 1, runs: 3, trial: (key) => ({ status: statuses[key.experiment][key.run] }) }),
    );
    expect(headlines(report)).toMatchObject([{ pairs: 1, delta: 0, interval: [-1, 1], verdict: 'unclear' }]);
    expect(report.comparisons[0].leftOut.incomplete).toBe(2);
  });

  it('leave out a no-skills run that fetched a skill, but not a skills run that did', () => {
    const skills = { available: [], loaded: [], selfInstalled: ['shop'] };
    const trial = ({ experiment, run }) => (experiment === 'x' || run === 0 ? { skills } : false);
    const report = summarise(makeResults({ evals: 1, arms: ['x', 'x-no-skills'], runs: 3, trial }));
    expect(headlines(report)).toMatchObject([{ pairs: 2, delta: 1 }]);
    expect(report.experiments.map(({ flagged }) => flagged)).toEqual([0, 1]);
    expect(report.notes.join()).toContain('x-no-skills fetched a skill');
  });

  it('can say "as good, and 40% cheaper"', () => {
    const trial = ({ experiment, run }) => ({
      usage: { ...USAGE, costUsd: (experiment === 'a' ? 1 : 0.6) + run / 10 },
    });
    const { deltas } = summarise(makeResults({ evals: 10, runs: 3, trial }));
    expect(deltas.filter(({ verdict }) => verdict !== 'unclear')).toMatchObject([
      { metric: 'costUsd', verdict: 'helps', delta: expect.closeTo(-0.4) },
    ]);
    expect(deltas).toHaveLength(6);
    for (const { interval } of deltas) expect(interval[1]).toBeGreaterThan(interval[0]);
  });

  it('give no verdict on three runs that agree, and do once the runs they ask for agree too', () => {
    const withRuns = (runs) =>
      headlines(summarise(makeResults({ evals: 1, runs, trial: (key) => key.experiment === 'b' })))[0];
    expect(withRuns(3).verdict).toBe('unclear');
    expect(withRuns(3 + withRuns(3).settle.moreRuns).verdict).toBe('helps');
  });

  it('list the evals that moved, with the trials that failed', () => {
    const report = summarise(
      makeResults({ runs: 2, trial: (key) => !(key.experiment === 'b' && key.eval === 'eval-1' && key.run === 1) }),
    );
    expect(report.comparisons[0].moved).toMatchObject([
      { eval: 'eval-1', before: 2, after: 1, trials: [{ id: 'eval-1/b/1' }] },
    ]);
  });
});

describe('compare', () => {
  it('finds a drop, whether or not the seeds are the same', () => {
    for (const seed of [42, 900]) {
      const changes = compare(
        makeResults({ evals: 10 }),
        makeResults({ evals: 10, seed, trial: (key) => key.experiment === 'a' }),
      );
      expect(changes.regressed).toBe(true);
      expect(headlines(changes).map(({ verdict }) => verdict)).toEqual(['unclear', 'hurts']);
      expect(changes.total).toMatchObject({ delta: -0.5, evals: 10, pairs: 20 });
      expect(changes.changed[0]).toMatchObject({ eval: 'eval-0', experiment: 'b', before: 1, after: 0 });
    }
  });

  it('names the cells that measure something else, and counts them nowhere', () => {
    const otherwise = {
      eval: { hashes: { ...HASHES, eval: 'e2' } },
      scorer: { hashes: { ...HASHES, scorer: 's2' } },
      volume: { volumeFactor: 1 },
      judge: judged(0),
    };
    const evals = [...Object.keys(otherwise), 'same'];
    const trial = (key) =>
      key.eval in otherwise ? { ...otherwise[key.eval], status: 'failed' } : { hashes: { ...HASHES, skills: 'k2' } };
    const changes = compare(
      makeResults({ evals: [...evals, 'old'], arms: ['a'] }),
      makeResults({ evals: [...evals, 'new'], arms: ['a'], trial }),
    );
    expect(changes.incomparable).toEqual(
      Object.keys(otherwise).map((id) => ({ eval: id, experiment: 'a', differs: [id] })),
    );
    expect(changes).toMatchObject({
      changed: [],
      total: { pairs: 1, delta: 0 },
      added: [{ eval: 'new' }],
      removed: [{ eval: 'old' }],
    });
  });
});

it('bundles for a browser', async () => {
  const entry = fileURLToPath(new URL('../src/browser.ts', import.meta.url));
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'browser',
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => path.includes('packages/core'))).toEqual([]);
});
