import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gradeRecord } from '#grading';

const trial = (more = {}) => ({
  status: 'failed',
  reason: null,
  stopReason: 'completed',
  score: null,
  grade: null,
  checks: [],
  toolCalls: [],
  httpCalls: [],
  ...more,
});
const check = (passed, more = {}) => ({ name: 'a check', passed, ...more });
const call = (more = {}) => ({ name: 'mcp__sql__query', input: {}, output: '', isError: false, ...more });
const verdict = (score, error?) => ({ model: 'local/judge', score, error, criteria: [], costUsd: null });
const graded = (more, options = {}) => gradeRecord(trial(more), { rubricOnly: false, ...options });

describe('checks', () => {
  it('are weighted, and one that was not run counts neither way', () => {
    const checks = [check(true, { weight: 3 }), check(false), check(false, { weight: 9, notRun: 'needs Docker' })];
    expect(graded({ checks })).toMatchObject({ status: 'failed', score: 0.75, grade: { checkScore: 0.75 } });
    expect(graded({ checks: checks.slice(2) }).score).toBeNull();
  });

  it('let a guard earn in proportion to the work done', () => {
    const guard = check(true, { guard: true, weight: 2 });
    expect(graded({ checks: [check(true), check(false), guard] }).score).toBe(0.5);
    expect(graded({ checks: [check(true), check(true), guard] }).score).toBe(1);
    expect(graded({ checks: [check(true), check(true), { ...guard, passed: false }] }).score).toBe(0.5);
  });

  it('give nothing for doing nothing, and never less for one more pass', async () => {
    const weight = fc.double({ min: 0.01, max: 10, noNaN: true });
    const checks = fc.array(fc.record({ passed: fc.boolean(), guard: fc.boolean(), weight }), { minLength: 1 });
    await fc.assert(
      fc.property(checks, (all) => {
        expect(graded({ checks: all.map((one) => ({ ...one, passed: one.guard })) }).score).toBe(0);
        const better = graded({ checks: all.with(0, { ...all[0], passed: true }) }).score;
        expect(better).toBeGreaterThanOrEqual(graded({ checks: all }).score);
        expect(better).toBeLessThanOrEqual(1);
      }),
      { seed: 5 },
    );
  });
});

describe('tool errors', () => {
  const scoreWith = (...outputs) => {
    const failed = outputs.map((output) => call({ isError: true, output }));
    return graded({ checks: [check(true)], toolCalls: [...failed, ...Array(10 - failed.length).fill(call())] }).score;
  };

  it('cost their share of calls, up to 0.2', () => {
    expect([scoreWith(), scoreWith('no such column'), scoreWith('a', 'b', 'c', 'd')]).toEqual([1, 0.9, 0.8]);
  });

  it('cost nothing when the server was at fault, but do when a bad query only mentions a status', () => {
    expect(scoreWith('HTTP 503', 'connect ECONNREFUSED', 'TOO_MANY_SIMULTANEOUS_QUERIES')).toBe(1);
    expect(scoreWith("Syntax error near 'WHERE status = 503 GROUP'")).toBe(0.9);
  });
});

describe('a verdict', () => {
  const checks = [check(true), check(false)];

  it('is 0.6 of the score and leaves the status to the checks', () => {
    expect(graded({ checks }, { verdict: verdict(1) })).toMatchObject({ status: 'failed', score: 0.8 });
  });

  it('that failed leaves no score at all', () => {
    const record = graded({ checks }, { verdict: verdict(null, 'unreadable') });
    expect(record).toMatchObject({ status: 'failed', score: null, grade: { checkScore: 0.5 } });
  });

  it('decides a rubric-only trial, however often that is graded', () => {
    const again = (record, given) => gradeRecord(record, { rubricOnly: true, verdict: given });
    const unjudged = again(trial(), null);
    expect(unjudged).toMatchObject({ status: 'skipped', score: null, reason: expect.stringContaining('no judge') });
    const broken = again(unjudged, verdict(null, 'unreadable'));
    expect(broken).toMatchObject({ status: 'error', score: null, reason: 'the judge failed: unreadable' });
    expect(again(broken, verdict(0.7 + 0.1))).toMatchObject({ status: 'passed', score: 0.8, reason: null });
    expect(again(broken, verdict(0.79)).status).toBe('failed');
  });

  it('cannot revive an outage or a trial that never ran', () => {
    for (const left of [
      { status: 'error', reason: 'outage' },
      { status: 'skipped', reason: 'skipEval', stopReason: null },
    ]) {
      expect(graded(left, { rubricOnly: true, verdict: verdict(1) })).toMatchObject({ ...left, score: null });
    }
  });
});

it('finds adoption in the inputs of tool and API calls, and keeps it out of the score', () => {
  const adoption = [
    { name: 'pauses', mentions: ['jvm.gc.pause'], alsoMatches: /group\sby/gi, weight: 2 },
    { name: 'heap', mentions: ['jvm.memory.used'], alsoMatches: /SELECT 1/ },
    { name: 'threads', mentions: ['jvm.threads'] },
  ];
  const record = graded(
    {
      checks: [check(false)],
      toolCalls: [call({ name: 'jvm_threads', input: { sql: 'JVM_GC_PAUSE group\nby pod' }, output: 'jvm.threads' })],
      httpCalls: [
        { target: 'project', url: '/?query=SELECT+1%20jvm%2Ememory.used%' },
        { target: 'web', url: 'https://example.com/jvm.threads' },
      ],
    },
    { adoption },
  );
  expect(record.score).toBe(0);
  expect(record.grade.adoption.checks.map(({ met }) => met)).toEqual([true, true, false]);
  expect(gradeRecord(record, { rubricOnly: false, verdict: verdict(1) }).grade.adoption.score).toBe(0.75);
});

it('looks for adoption in the first 20,000 characters of a call', () => {
  const metAfter = (length) => {
    const toolCalls = [call({ input: `${' '.repeat(length)}heap` })];
    return graded({ toolCalls }, { adoption: [{ name: 'heap', mentions: ['heap'] }] }).grade.adoption.checks[0].met;
  };
  expect([19_996, 19_997].map(metAfter)).toEqual([true, false]);
});
