import { mean } from '../statistics/moments.ts';
import { type PairedDifference, pairedDifference, type Scale } from '../statistics/paired.ts';
import { tokensOf } from './figures.ts';
import type { Pair } from './pairs.ts';
import { groupBy, type Run } from './results.ts';

// A whole report may hold a false verdict 5% of the time. Most of that goes to the pass rates, and the rest to all the
// other metrics together. Each part is shared equally among its differences (Bonferroni).
const HEADLINE_ALPHA = 0.04;
const SECONDARY_ALPHA = 0.01;

export type Metric = 'passRate' | 'score' | 'tokens' | 'costUsd' | 'toolCalls' | 'agentMs';

interface Measure {
  read(run: Run): number | null;
  /** 1 if more is better. */
  sign: 1 | -1;
  scale(level: number): Scale;
}

const spending = (read: Measure['read'], unit: number): Measure => ({
  read,
  sign: -1,
  scale: (level) => ({ swing: Math.max(unit, level / 10), smallest: Math.max(unit, level / 10) }),
});

const MEASURES: Record<Metric, Measure> = {
  passRate: {
    read: (run) => Number(run.status === 'passed'),
    sign: 1,
    scale: () => ({ swing: 1, smallest: 0.05, limit: 1, binary: true }),
  },
  score: { read: (run) => run.score, sign: 1, scale: () => ({ swing: 0.25, smallest: 0.05, limit: 1 }) },
  tokens: spending(tokensOf, 1),
  costUsd: spending((run) => run.costUsd, 0.0001),
  toolCalls: spending((run) => run.toolCalls, 1),
  agentMs: spending((run) => run.agentMs, 1),
};

/** One metric's paired difference: `after` minus `before`. */
export interface Difference extends PairedDifference {
  metric: Metric;
  /** For a score, the judge on both sides. Null if it is unjudged, and for every other metric. */
  judge: string | null;
  before: number;
  after: number;
  /** It is `unclear` exactly when the interval holds zero. Spending less `helps`. */
  verdict: 'helps' | 'hurts' | 'unclear';
  /** The level of this interval, raised so that all those of the report hold together. */
  confidence: number;
  pairs: number;
  evals: number;
}

interface Series {
  metric: Metric;
  judge: string | null;
  byEval: { before: number; after: number }[][];
}

function seriesOf(pairs: readonly Pair[]): Series[] {
  const series = (metric: Metric, among: readonly Pair[], judge: string | null = null): Series => {
    const { read } = MEASURES[metric];
    const values = among.flatMap((pair) => {
      const [before, after] = [read(pair.before), read(pair.after)];
      return before === null || after === null ? [] : [{ eval: pair.eval, before, after }];
    });
    return { metric, judge, byEval: [...groupBy(values, (value) => [value.eval]).values()] };
  };
  const byJudge = groupBy(pairs, ({ before, after }) => (before.judge === after.judge ? [after.judge] : []));
  return [
    series('passRate', pairs),
    ...[...byJudge].map(([judge, alike]) => series('score', alike, judge)),
    ...(['tokens', 'costUsd', 'toolCalls', 'agentMs'] as const).map((metric) => series(metric, pairs)),
  ].filter(({ byEval }) => byEval.length > 0);
}

function differenceOf({ metric, judge, byEval }: Series, alpha: number): Difference {
  const { sign, scale } = MEASURES[metric];
  const level = (side: 'before' | 'after'): number => mean(byEval.map((own) => mean(own.map((pair) => pair[side]))));
  const [before, after] = [level('before'), level('after')];
  const changes = byEval.map((own) => own.map((pair) => pair.after - pair.before));
  const paired = pairedDifference(changes, scale((before + after) / 2), alpha);
  const direction = paired.delta * sign > 0 ? 'helps' : 'hurts';
  return {
    metric,
    judge,
    before,
    after,
    ...paired,
    verdict: paired.settle ? 'unclear' : direction,
    confidence: 1 - alpha,
    pairs: changes.flat().length,
    evals: byEval.length,
  };
}

/** The differences of every comparison in one report, taken together so that many cannot manufacture a verdict. */
export function differencesOf(comparisons: readonly (readonly Pair[])[]): Difference[][] {
  const all = comparisons.map(seriesOf);
  const headlines = all.flat().filter(({ metric }) => metric === 'passRate').length;
  const others = all.flat().length - headlines;
  return all.map((own) =>
    own.map((series) =>
      differenceOf(series, series.metric === 'passRate' ? HEADLINE_ALPHA / headlines : SECONDARY_ALPHA / others),
    ),
  );
}
