import type { Snapshot } from '../snapshots/schema.ts';
import { type Comparison, compareArms, type Delta } from './comparisons.ts';
import { type FailingCheck, failingChecks, type Unscored, unscoredTrials } from './failures.ts';
import { type CheckRate, checkRates, type Figures, figuresOf } from './figures.ts';
import { resultsOfSnapshot } from './from-snapshot.ts';
import { brokeControl } from './pairs.ts';
import { type Arm, type Cell, groupBy, isScored, type Origin, type Results } from './results.ts';
import { counted, unreadableInWords } from './words.ts';

export const DIMENSIONS = ['stage', 'product', 'topic', 'provider', 'gatedBy'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export interface ExperimentSummary extends Arm, Figures {
  /** Runs of a no-skills arm that fetched a skill. They are in its rate, and in no difference. */
  flagged: number;
}

export interface CellSummary extends Figures {
  name: string;
  checks: CheckRate[];
  adoptionChecks: CheckRate[];
}

export interface EvalSummary extends Pick<Cell, 'suite' | Dimension> {
  id: string;
  experiments: CellSummary[];
}

interface GroupSummary {
  by: Dimension;
  value: string;
  experiments: (Figures & { name: string })[];
}

/** Every figure that the terminal, Markdown, snapshots and the site show. It is plain JSON. */
export interface Report {
  origin: Origin;
  /** What arms without a twin are compared with. */
  baseline: string | null;
  experiments: ExperimentSummary[];
  deltas: Delta[];
  comparisons: Comparison[];
  evals: EvalSummary[];
  groups: GroupSummary[];
  failingChecks: FailingCheck[];
  unscored: Unscored[];
  /** What a reader must know before trusting the figures. */
  notes: string[];
}

function cellSummary(cell: Cell): CellSummary {
  const scored = cell.runs.filter(isScored);
  const adoption = scored.flatMap((run) => run.adoption?.checks ?? []);
  return {
    name: cell.experiment,
    ...figuresOf([cell]),
    checks: checkRates(scored.flatMap((run) => run.checks).filter((check) => check.notRun === undefined)),
    adoptionChecks: checkRates(adoption.map(({ name, met }) => ({ name, passed: met }))),
  };
}

function evalSummaries(cells: readonly Cell[]): EvalSummary[] {
  return [...groupBy(cells, (cell) => [cell.eval])].map(([id, own]) => {
    const { suite, stage, provider, gatedBy, product = [], topic = [] } = own[0] ?? {};
    return { id, suite, stage, provider, gatedBy, product, topic, experiments: own.map(cellSummary) };
  });
}

function groupSummaries(cells: readonly Cell[]): GroupSummary[] {
  return DIMENSIONS.flatMap((by) =>
    [...groupBy(cells, (cell) => [...new Set([cell[by] ?? []].flat())])]
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .map(([value, members]) => ({
        by,
        value,
        experiments: [...groupBy(members, (cell) => [cell.experiment])].map(([name, own]) => ({
          name,
          ...figuresOf(own),
        })),
      })),
  );
}

function notesOn({ origin, cells }: Results, experiments: ExperimentSummary[]): string[] {
  const scripts = experiments.filter(({ kind }) => kind === 'baseline').length;
  const bestOf = cells.filter((cell) => cell.bestOf).length;
  const batches = new Set(cells.map((cell) => cell.batch));
  const days = cells.flatMap((cell) => cell.ranAt?.slice(0, 10) ?? []).sort();
  const models = experiments.filter(({ kind, scored }) => kind !== 'baseline' && scored > 0);
  return [
    origin.pending > 0 && `The batch is unfinished: no record yet for ${counted(origin.pending, 'trial')}.`,
    ...unreadableInWords(origin),
    scripts > 0 && `A baseline is a script, not a model.${scripts === experiments.length ? ' No model was run.' : ''}`,
    new Set(models.map(({ evals }) => evals)).size > 1 &&
      'The experiments were scored on different evals, so compare them by the paired differences and not by their rates.',
    bestOf > 0 && `The best of several attempts was kept in ${counted(bestOf, 'row')}, which flatters the rates.`,
    batches.size > 1 && `The rows come from ${batches.size} batches, run from ${days[0]} to ${days.at(-1)}.`,
    ...experiments.flatMap(({ name, flagged, costUsd, unpriced }) => [
      flagged > 0 && `${name} fetched a skill for itself in ${counted(flagged, 'run')}, left out of the differences.`,
      costUsd !== null && unpriced > 0 && `The cost of ${name} is unknown for ${counted(unpriced, 'run')}.`,
    ]),
  ].filter((note) => note !== false);
}

/** In a matrix most arms differ from the baseline on several axes, and such a difference is easily laid to one of them. */
function confounded(arms: readonly Arm[], comparisons: readonly Comparison[]): string[] {
  const axesOf = (name: string): Arm['axes'] => arms.find((arm) => arm.name === name)?.axes ?? {};
  const mixed = comparisons.flatMap(({ experiment, baseline }) => {
    const [own, other] = [axesOf(experiment), axesOf(baseline)];
    const differing = Object.keys(own).filter((axis) => axis in other && own[axis] !== other[axis]);
    return differing.length > 1 ? `${experiment} (${differing.join(' and ')})` : [];
  });
  const remedy = 'To see one alone, run `report --baseline` with an arm that differs only in it.';
  return mixed.length > 0 ? [`More than one thing differs from the baseline in ${mixed.join(', ')}. ${remedy}`] : [];
}

/** The one computation behind every report. It throws a `RangeError` if `baseline` names no experiment. */
export function summarise(source: Results | Snapshot, options: { baseline?: string } = {}): Report {
  const results = 'cells' in source ? source : resultsOfSnapshot(source);
  const named = results.arms.find(({ name }) => name === (options.baseline ?? results.baseline));
  if (options.baseline !== undefined && !named) throw new RangeError(`no experiment is named "${options.baseline}"`);

  const cellsByArm = groupBy(results.cells, (cell) => [cell.experiment]);
  const experiments = results.arms.map((arm) => {
    const own = cellsByArm.get(arm.name) ?? [];
    const flagged = own.flatMap((cell) => cell.runs).filter((run) => isScored(run) && brokeControl(arm, run));
    return { ...arm, ...figuresOf(own), flagged: flagged.length };
  });
  const compared = compareArms(results, named);
  return {
    origin: results.origin,
    baseline: (named ?? results.arms[0])?.name ?? null,
    experiments,
    ...compared,
    evals: evalSummaries(results.cells),
    groups: groupSummaries(results.cells),
    failingChecks: failingChecks(results.cells),
    unscored: unscoredTrials(results.cells),
    notes: [...notesOn(results, experiments), ...confounded(results.arms, compared.comparisons)],
  };
}
