import type { Cell, Run } from '../data/reports.ts';
import { cellOf, type Source, type Trial } from '../data/source.ts';
import { Badge } from '../ui/badges.tsx';

export const runName = ({ run, seed }: Run): string => `Run ${run}${seed === null ? '' : `, seed ${seed}`}`;

export function BaselineBadge({ source, cell }: { source: Source; cell: Cell }) {
  const arm = source.results.arms.find(({ name }) => name === cell.experiment);
  return arm?.kind === 'baseline' && <Badge>scripted baseline</Badge>;
}

function twinCell(source: Source, cell: Cell): Cell | undefined {
  const { arms } = source.results;
  const own = arms.find(({ name }) => name === cell.experiment);
  const twin = own?.twinOf ?? arms.find(({ twinOf }) => twinOf === cell.experiment)?.name;
  return twin ? cellOf(source, cell.eval, twin) : undefined;
}

/** The run of `cell` that saw the same variant of the eval, or else another of its runs. */
export function partnerIn(cell: Cell, { run }: Trial): Trial | undefined {
  const others = cell.runs.filter((other) => other !== run);
  const partner = others.find(({ seed }) => seed === run.seed) ?? others[0];
  return partner && { cell, run: partner };
}

/** What a trial is shown beside at first: its twin, else the named baseline, else any other trial of the eval. */
export function defaultPartner(source: Source, trial: Trial): Trial | undefined {
  const { cell } = trial;
  const others = source.results.cells.filter((other) => other.eval === cell.eval && other !== cell);
  const named = others.find(({ experiment }) => experiment === source.results.baseline);
  return partnerIn(twinCell(source, cell) ?? named ?? others[0] ?? cell, trial);
}

/** Undefined when there is nothing to compare with. */
export function compareLabel(source: Source, trial: Trial): string | undefined {
  return defaultPartner(source, trial) && (twinCell(source, trial.cell) ? 'Compare with its twin' : 'Compare');
}
