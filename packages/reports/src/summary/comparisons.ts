import { type Difference, differencesOf } from './deltas.ts';
import { linksTo, type TrialLink } from './failures.ts';
import { type LeftOut, type Pair, pairUp } from './pairs.ts';
import { type Arm, cellKey, groupBy, type Results } from './results.ts';

interface Named {
  experiment: string;
  baseline: string;
}

export type Delta = Named & Difference;

/** An eval whose paired runs passed a different number of times. One eval is a lead, and gets no verdict. */
interface MovedEval {
  eval: string;
  before: number;
  after: number;
  pairs: number;
  /** Runs that failed on the worse side while their partner passed. */
  trials: TrialLink[];
}

export interface Comparison extends Named {
  /** The baseline is the experiment's own no-skills twin. */
  twins: boolean;
  pairs: number;
  leftOut: LeftOut;
  moved: MovedEval[];
}

/** Twins face each other. Any other arm faces the first; a baseline that was named is faced by skill arms too. */
function opponents(arms: readonly Arm[], named: Arm | undefined): [baseline: Arm, challenger: Arm][] {
  const twins = arms.flatMap((arm) =>
    arms.filter(({ twinOf }) => twinOf === arm.name).map((twin): [Arm, Arm] => [twin, arm]),
  );
  const baseline = named ?? arms[0];
  if (!baseline) return [];
  const settled = (arm: Arm): boolean =>
    twins.some(([twin, partner]) => twin === arm || (partner === arm && (!named || twin === baseline)));
  return [
    ...twins,
    ...arms.filter((arm) => arm !== baseline && !settled(arm)).map((arm): [Arm, Arm] => [baseline, arm]),
  ];
}

function movedEvals(pairs: readonly Pair[]): MovedEval[] {
  const size = ({ before, after, pairs }: MovedEval): number => Math.abs(after - before) / pairs;
  return [...groupBy(pairs, (pair) => [pair.eval])]
    .map(([id, own]) => {
      const passes = (side: 'before' | 'after'): number => own.filter((pair) => pair[side].status === 'passed').length;
      const [before, after] = [passes('before'), passes('after')];
      const split = own.filter((pair) => pair.before.status !== pair.after.status);
      const worse = split.map((pair) => (after < before ? pair.after : pair.before));
      return {
        eval: id,
        before,
        after,
        pairs: own.length,
        trials: linksTo(worse.filter((run) => run.status === 'failed')),
      };
    })
    .filter((moved) => size(moved) > 0)
    .sort((a, b) => size(b) - size(a));
}

export function compareArms(results: Results, named: Arm | undefined): { comparisons: Comparison[]; deltas: Delta[] } {
  const cells = new Map(results.cells.map((cell) => [cellKey(cell), cell]));
  const cellsByArm = groupBy(results.cells, (cell) => [cell.experiment]);
  const matches = opponents(results.arms, named).map(([baseline, arm]) => {
    const sides = (cellsByArm.get(arm.name) ?? []).flatMap((cell) => {
      const other = cells.get(cellKey({ eval: cell.eval, experiment: baseline.name }));
      return other
        ? [
            [
              { arm: baseline, cell: other },
              { arm, cell },
            ] as const,
          ]
        : [];
    });
    const names = { experiment: arm.name, baseline: baseline.name };
    return { names, twins: baseline.twinOf === arm.name, ...pairUp(sides) };
  });
  const differences = differencesOf(matches.map(({ pairs }) => pairs));
  return {
    comparisons: matches.map(({ names, twins, pairs, leftOut }) => ({
      ...names,
      twins,
      pairs: pairs.length,
      leftOut,
      moved: movedEvals(pairs),
    })),
    deltas: matches.flatMap(({ names }, i) =>
      (differences[i] ?? []).map((difference) => ({ ...names, ...difference })),
    ),
  };
}
