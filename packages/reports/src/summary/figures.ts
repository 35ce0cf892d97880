import { type Interval, known, knownMean, knownSum, mean, sum } from '../statistics/moments.ts';
import { passAtK, passHatK, passRate, type Tally } from '../statistics/rates.ts';
import { type Cell, groupBy, isScored, type Run } from './results.ts';

/** pass@k is given for every k up to this, and then for the number of runs. */
const EVERY_K_UP_TO = 10;

/** What one experiment did on some evals. Means are over scored runs, and unknown is null. */
export interface Figures {
  /** Every trial with a record: passed, failed, errors and skipped. */
  trials: number;
  scored: number;
  passed: number;
  errors: number;
  skipped: number;
  /** Evals with a scored run. */
  evals: number;
  /** The mean of the evals' own rates. */
  passRate: number | null;
  interval: Interval | null;
  /** Over the `evals` that have k scored runs. */
  passK: { k: number; passAtK: number; passHatK: number; evals: number }[];
  /** Null when `scores` has several entries, which may not be averaged. */
  meanScore: number | null;
  /** One for each judge, with null for unjudged scores. */
  scores: { judge: string | null; mean: number; trials: number }[];
  criteria: { name: string; judge: string | null; mean: number; trials: number }[];
  adoption: number | null;
  /** The share of scored runs that loaded a skill, of those that were given one. */
  skillLoadRate: number | null;
  toolCalls: number | null;
  toolErrors: number | null;
  callsByServer: Record<string, number>;
  tokens: number | null;
  inputTokens: number | null;
  outputTokens: number | null;
  cachedInputTokens: number | null;
  /** The total, with errors and retries. A lower bound when `unpriced` is not 0. */
  costUsd: number | null;
  /** Scored runs whose cost is unknown. */
  unpriced: number;
  costPerTrialUsd: number | null;
  costPerPassUsd: number | null;
  judgeCostUsd: number | null;
  retries: number;
  agentMs: number | null;
  stopReasons: Record<string, number>;
}

/** How often one check was met, in the runs that tried it. */
export interface CheckRate {
  name: string;
  passed: number;
  tried: number;
  rate: number;
}

export function tokensOf({ inputTokens, outputTokens }: Run): number | null {
  return inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens;
}

const countOf = (runs: readonly Run[], status: Run['status']): number =>
  runs.filter((run) => run.status === status).length;

function passKOf(tallies: Tally[]): Figures['passK'] {
  const most = tallies.reduce((largest, { scored }) => Math.max(largest, scored), 0);
  const ks = Array.from({ length: Math.min(most, EVERY_K_UP_TO) }, (_, i) => i + 1);
  return [...ks, ...(most > EVERY_K_UP_TO ? [most] : [])].map((k) => {
    const enough = tallies.filter(({ scored }) => scored >= k);
    return {
      k,
      passAtK: mean(enough.map((tally) => passAtK(tally, k))),
      passHatK: mean(enough.map((tally) => passHatK(tally, k))),
      evals: enough.length,
    };
  });
}

function scoresOf(scoredByEval: Run[][]): Pick<Figures, 'scores' | 'meanScore' | 'criteria'> {
  const marked = scoredByEval.flat().filter((run) => run.score !== null);
  const byJudge = [...groupBy(marked, (run) => [run.judge])];
  const scores = byJudge.map(([judge, { length }]) => {
    const means = scoredByEval.map((runs) => knownMean(runs.map((run) => (run.judge === judge ? run.score : null))));
    return { judge, mean: mean(known(means)), trials: length };
  });
  const criteria = byJudge.flatMap(([judge, runs]) => {
    const marks = runs.flatMap((run) => run.criteria).filter(({ score }) => score !== null);
    return [...groupBy(marks, ({ name }) => [name])].map(([name, same]) => ({
      name,
      judge,
      trials: same.length,
      mean: mean(known(same.map(({ score }) => score))),
    }));
  });
  return { scores, criteria, meanScore: scores.length === 1 ? (scores[0]?.mean ?? null) : null };
}

function costsOf(runs: Run[], scored: Run[], passed: number) {
  const costUsd = knownSum(runs.flatMap((run) => [run.costUsd, ...run.retryCostsUsd]));
  const unpriced = scored.filter((run) => run.costUsd === null).length;
  const per = (count: number): number | null => (costUsd === null || unpriced > 0 || !count ? null : costUsd / count);
  return {
    costUsd,
    unpriced,
    costPerTrialUsd: per(scored.length),
    costPerPassUsd: per(passed),
    judgeCostUsd: knownSum(runs.map((run) => run.judgeCostUsd)),
    retries: sum(runs.map((run) => run.retryCostsUsd.length)),
  };
}

/** The figures of one experiment's cells. */
export function figuresOf(cells: readonly Cell[]): Figures {
  const runs = cells.flatMap((cell) => cell.runs);
  const scoredByEval = cells.map((cell) => cell.runs.filter(isScored)).filter(({ length }) => length > 0);
  const scored = scoredByEval.flat();
  const tallies = scoredByEval.map((own) => ({ passed: countOf(own, 'passed'), scored: own.length }));
  const rate = tallies.length > 0 ? passRate(tallies) : null;
  const passed = countOf(scored, 'passed');
  const average = (read: (run: Run) => number | null): number | null => knownMean(scored.map(read));
  const withSkills = cells.flatMap((cell) => (cell.skillsAvailable.length > 0 ? cell.runs.filter(isScored) : []));
  const servers = groupBy(
    scored.flatMap((run) => Object.entries(run.callsByServer)),
    ([server]) => [server],
  );
  const stops = groupBy(scored, (run) => (run.stopReason === null ? [] : [run.stopReason]));
  return {
    trials: runs.length,
    scored: scored.length,
    passed,
    errors: countOf(runs, 'error'),
    skipped: countOf(runs, 'skipped'),
    evals: tallies.length,
    passRate: rate?.rate ?? null,
    interval: rate?.interval ?? null,
    passK: passKOf(tallies),
    ...scoresOf(scoredByEval),
    adoption: average((run) => run.adoption?.score ?? null),
    skillLoadRate: knownMean(withSkills.map((run) => Number(run.skillsLoaded.length > 0))),
    toolCalls: average((run) => run.toolCalls),
    toolErrors: average((run) => run.toolErrors),
    callsByServer: Object.fromEntries(
      [...servers].map(([server, entries]) => [server, sum(entries.map(([, calls]) => calls)) / scored.length]),
    ),
    tokens: average(tokensOf),
    inputTokens: average((run) => run.inputTokens),
    outputTokens: average((run) => run.outputTokens),
    cachedInputTokens: average((run) => run.cachedInputTokens),
    ...costsOf(runs, scored, passed),
    agentMs: average((run) => run.agentMs),
    stopReasons: Object.fromEntries([...stops].map(([reason, { length }]) => [reason, length])),
  };
}

export function checkRates(outcomes: { name: string; passed: boolean }[]): CheckRate[] {
  return [...groupBy(outcomes, ({ name }) => [name])].map(([name, same]) => {
    const passed = same.filter((outcome) => outcome.passed).length;
    return { name, passed, tried: same.length, rate: passed / same.length };
  });
}
