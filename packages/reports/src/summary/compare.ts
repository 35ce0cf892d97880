import type { Snapshot } from '../snapshots/schema.ts';
import { type Difference, differencesOf } from './deltas.ts';
import { type Figures, figuresOf } from './figures.ts';
import { resultsOfSnapshot } from './from-snapshot.ts';
import { type Condition, differences, type LeftOut, pairUp, type Side } from './pairs.ts';
import { type Arm, type Cell, cellKey, groupBy, isScored, type Origin, type Results } from './results.ts';

type CellName = Pick<Cell, 'eval' | 'experiment'>;
type Counts = Pick<Figures, 'passed' | 'scored'>;

/** A cell whose pass rate went from `before` to `after`. One cell is a lead, and gets no verdict. */
interface ChangedCell extends CellName {
  before: number;
  after: number;
  counts: { before: Counts; after: Counts };
}

/** What differs between two batches or snapshots. */
export interface Changes {
  before: Origin;
  after: Origin;
  experiments: (Pick<Arm, 'name' | 'kind'> & { pairs: number; leftOut: LeftOut })[];
  /** Each experiment against its earlier self. */
  deltas: (Difference & { experiment: string })[];
  /** Over all compared cells, clustered by eval. Baselines count only when there is nothing else. */
  total: Difference | null;
  /** The pass rate of the total, or of an experiment, dropped distinguishably. */
  regressed: boolean;
  compared: number;
  /** Rows that the later snapshot kept from the earlier one. They were not run again, and are in no figure. */
  carried: number;
  changed: ChangedCell[];
  /** Cells that measure different things on the two sides. They are in no figure. */
  incomparable: (CellName & { differs: Condition[] })[];
  /** Cells scored on one side only. */
  added: CellName[];
  removed: CellName[];
  /** Compared cells that lack fingerprints, so that a change to their eval would go unseen. */
  unverified: number;
}

function scoredSides({ arms, cells }: Results): Map<string, Side> {
  const byName = new Map(arms.map((arm) => [arm.name, arm]));
  return new Map(
    cells.flatMap((cell): [string, Side][] => {
      const arm = byName.get(cell.experiment);
      return arm && cell.runs.some(isScored) ? [[cellKey(cell), { arm, cell }]] : [];
    }),
  );
}

const nameOf = ({ cell }: Side): CellName => ({ eval: cell.eval, experiment: cell.experiment });

function countsOf({ cell }: Side): Counts {
  const { passed, scored } = figuresOf([cell]);
  return { passed, scored };
}

function changedCells(matched: readonly (readonly [Side, Side])[]): ChangedCell[] {
  return matched
    .map(([a, b]) => {
      const counts = { before: countsOf(a), after: countsOf(b) };
      const rate = ({ passed, scored }: Counts): number => passed / scored;
      return { ...nameOf(b), before: rate(counts.before), after: rate(counts.after), counts };
    })
    .filter(({ before, after }) => before !== after)
    .sort((a, b) => a.after - a.before - (b.after - b.before));
}

/** A row set against itself would pass for evidence that nothing changed, and water down a real drop beside it. */
function carriedOver(before: Results, after: Results): Set<string> {
  if (before.origin.kind === 'batch' || after.origin.kind === 'batch') return new Set();
  const earlier = new Map(before.cells.map((cell) => [cellKey(cell), cell]));
  const same = after.cells.filter((cell) => {
    const old = earlier.get(cellKey(cell));
    return cell.ranAt && cell.ranAt === old?.ranAt && JSON.stringify(cell.runs) === JSON.stringify(old.runs);
  });
  // A snapshot that is set against itself has not changed, and should be told so.
  return new Set(same.length === after.cells.length ? [] : same.map(cellKey));
}

/** What changed from `a` to `b`, and by how much. */
export function compare(a: Results | Snapshot, b: Results | Snapshot): Changes {
  const read = (source: Results | Snapshot): Results => ('cells' in source ? source : resultsOfSnapshot(source));
  const [before, after] = [read(a), read(b)];
  const [earlier, later] = [scoredSides(before), scoredSides(after)];
  const carried = carriedOver(before, after);
  const shared = [...later].flatMap(([key, side]) => {
    const old = earlier.get(key);
    return old && !carried.has(key) ? [{ sides: [old, side] as const, differs: differences(old.cell, side.cell) }] : [];
  });
  const matched = shared.filter(({ differs }) => differs.length === 0).map(({ sides }) => sides);

  const byArm = groupBy(matched, ([, { arm }]) => [arm]);
  const arms = after.arms.map((arm) => ({ arm, ...pairUp(byArm.get(arm) ?? []) }));
  const compared = arms.filter(({ pairs }) => pairs.length > 0);
  const models = compared.filter(({ arm }) => arm.kind !== 'baseline');
  const inTotal = models.length > 0 ? models : compared;
  const pooled = inTotal.length > 1 ? [inTotal.flatMap(({ pairs }) => pairs)] : [];
  const all = differencesOf([...arms.map(({ pairs }) => pairs), ...pooled]);
  const ofTotal = pooled.length > 0 ? all.at(-1) : all[arms.findIndex((entry) => inTotal.includes(entry))];

  return {
    before: before.origin,
    after: after.origin,
    experiments: arms.map(({ arm: { name, kind }, pairs, leftOut }) => ({ name, kind, pairs: pairs.length, leftOut })),
    deltas: arms.flatMap(({ arm }, i) => (all[i] ?? []).map((difference) => ({ experiment: arm.name, ...difference }))),
    total: ofTotal?.find(({ metric }) => metric === 'passRate') ?? null,
    regressed: all.flat().some(({ metric, verdict }) => metric === 'passRate' && verdict === 'hurts'),
    compared: matched.length,
    carried: carried.size,
    changed: changedCells(matched),
    incomparable: shared.flatMap(({ sides, differs }) => (differs.length > 0 ? { ...nameOf(sides[1]), differs } : [])),
    added: [...later].flatMap(([key, side]) => (earlier.has(key) ? [] : nameOf(side))),
    removed: [...earlier].flatMap(([key, side]) => (later.has(key) ? [] : nameOf(side))),
    unverified: matched.filter((sides) => sides.some(({ cell }) => !cell.fingerprints)).length,
  };
}
