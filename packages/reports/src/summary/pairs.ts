import { type Arm, type Cell, isScored, type Run } from './results.ts';

/** What must be the same for two cells to measure the same thing. */
const CONDITIONS = ['eval', 'scorer', 'volume', 'judge'] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Pair {
  eval: string;
  before: Run;
  after: Run;
}

/** Why runs on evals that both sides have are in no pair. */
export interface LeftOut {
  /** The other side has an error, a skip or no record for that seed. */
  incomplete: number;
  /** The no-skills side fetched a skill for itself. */
  selfInstalled: number;
  /** The two sides ran different versions of the eval. */
  changed: number;
}

/** Which conditions differ. A row without fingerprints gives no ground to say that any does. */
export function differences(before: Cell, after: Cell): Condition[] {
  const [a, b] = [before.fingerprints, after.fingerprints];
  return a && b ? CONDITIONS.filter((condition) => a[condition] !== b[condition]) : [];
}

const isNoSkills = (arm: Arm): boolean => arm.twinOf !== null || arm.suites.includes('no-skills');

export const brokeControl = (arm: Arm, run: Run): boolean => isNoSkills(arm) && run.selfInstalled.length > 0;

/** By seed. Cells that share no seed drew their variants independently, so their order pairs them as well as any. */
function partners(before: Run[], after: Run[]): [Run, Run][] {
  const bySeed = new Map(before.filter((run) => run.seed !== null).map((run) => [run.seed, run]));
  const shared = after.some((run) => bySeed.has(run.seed));
  return after.flatMap((run, i): [Run, Run][] => {
    const partner = shared ? bySeed.get(run.seed) : before[i];
    return partner ? [[partner, run]] : [];
  });
}

export interface Side {
  arm: Arm;
  cell: Cell;
}

/** The pairs that both sides completed, and a count of those that could not be used. */
export function pairUp(sides: readonly (readonly [before: Side, after: Side])[]): { pairs: Pair[]; leftOut: LeftOut } {
  const pairs: Pair[] = [];
  const leftOut: LeftOut = { incomplete: 0, selfInstalled: 0, changed: 0 };
  for (const [a, b] of sides) {
    const complete = partners(a.cell.runs, b.cell.runs).filter((both) => both.every(isScored));
    const scored = [...a.cell.runs, ...b.cell.runs].filter(isScored).length;
    leftOut.incomplete += scored - 2 * complete.length;
    const changed = differences(a.cell, b.cell).some((condition) => condition !== 'judge');
    for (const [before, after] of complete) {
      // With no checks it is the judge that passes a run, so then even the pass rate needs the same judge.
      const judgedApart = before.judge !== after.judge && after.checks.length === 0;
      if (changed || judgedApart) leftOut.changed++;
      else if (brokeControl(a.arm, before) || brokeControl(b.arm, after)) leftOut.selfInstalled++;
      else pairs.push({ eval: b.cell.eval, before, after });
    }
  }
  return { pairs, leftOut };
}
